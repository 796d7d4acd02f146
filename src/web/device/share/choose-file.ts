/** Lets the player choose a file that the game has exported. Null if they cancel. */
export async function chooseFile(): Promise<File | null> {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = ".json,.txt,.csv,application/json";
  input.hidden = true;
  // Safari on an iPhone may never tell of a choice in an input that is outside the document.
  document.body.append(input);
  await new Promise((done) => {
    input.onchange = input.oncancel = done;
    input.click();
  });
  input.remove();
  return input.files?.[0] ?? null;
}
