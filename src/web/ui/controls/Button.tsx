import type { ComponentChildren, VNode } from "preact";

interface ButtonProps {
  /** Without this the button submits its form, which must itself refuse while it is unavailable. */
  onClick?: (event: MouseEvent) => unknown;
  /** The shortcuts that press it too, with spaces between them: "u backspace". */
  keys?: string;
  /** A press takes something away, so the second half of a double tap does not count. */
  destroys?: boolean;
  /** `primary` is the one obvious next action; `quiet` has no frame; `danger` is for good. Other classes may follow. */
  look?: string;
  /** An unavailable button keeps its place in the tab order, so focus is never lost with it. */
  unavailable?: boolean;
  /** The accessible name, where the content is only an icon. */
  label?: string;
  /** The id of what a screen reader says after the name. */
  describedBy?: string;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { onClick, look = "", unavailable, label, children } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}${unavailable ? " unavailable" : ""}`}
      aria-disabled={unavailable || undefined}
      aria-label={label}
      aria-describedby={props.describedBy}
      data-keys={props.keys}
      data-destroys={props.destroys}
      onClick={(event) => unavailable || onClick?.(event)}
    >
      {children}
    </button>
  );
}
