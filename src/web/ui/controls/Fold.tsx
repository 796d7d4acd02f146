import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import "./choice.css";

interface FoldProps {
  title: string;
  /** For a fold that holds something chosen. After that it opens and closes only by hand. */
  startsOpen?: boolean;
  /** `more` is the quiet fold under a few options. */
  look?: "more";
  children: ComponentChildren;
}

export function Fold({ title, startsOpen = false, look, children }: FoldProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class={look} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
