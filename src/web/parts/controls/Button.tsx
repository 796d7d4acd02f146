import type { ComponentChildren, VNode } from "preact";

interface ButtonProps {
  /** Without this the button submits its form, which must itself refuse while it is unavailable. */
  onClick?: (event: MouseEvent) => unknown;
  /** `primary` is the one obvious next action; `quiet` has no frame. Other classes may follow. */
  look?: string;
  /** An unavailable button keeps its place in the tab order, so focus is never lost with it. */
  unavailable?: boolean;
  /** The accessible name, where the content is only an icon. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, look = "", unavailable, label, children }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}${unavailable ? " unavailable" : ""}`}
      aria-disabled={unavailable || undefined}
      aria-label={label}
      onClick={(event) => unavailable || onClick?.(event)}
    >
      {children}
    </button>
  );
}
