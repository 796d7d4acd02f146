import type { ComponentChildren, Ref, VNode } from "preact";

interface ScrollerProps {
  label: string;
  look?: string;
  ref?: Ref<HTMLElement>;
  children: ComponentChildren;
}

/** Holds what may be too wide or long for the screen, such as a table. */
export function Scroller({ label, look = "", ref, children }: ScrollerProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must scroll by keyboard too
    <section ref={ref} class={`scrolls ${look}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
