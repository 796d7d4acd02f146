/**
 * Unfolds and focuses the first field that holds a bad value, in the open dialog or else on the
 * page, and says whether there was one. A browser's own check cannot reach into a closed fold.
 */
export function revealInvalid(): boolean {
  const within = document.querySelector("dialog[open]") ?? document;
  const field = within.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (!field) return false;
  field.closest("details")?.setAttribute("open", "");
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
  return true;
}
