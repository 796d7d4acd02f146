import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useGuidedFocus } from "./use-guided-focus.js";

import "./game.css";

interface GameLayoutProps {
  /** Changes with every action of the game. */
  step: number;
  /** The banner, the box, the line of text and the controls: together they fill one screen. */
  children: ComponentChildren;
  /** Cards beside the box, or on a phone below it. */
  aside: ComponentChildren;
  /**
   * `compact` takes only the height that it needs, which leaves the score sheet in view on a phone.
   * `with-rivals` has the other players' boxes among its children.
   */
  look?: "compact" | "with-rivals";
}

export function GameLayout({ step, children, aside, look }: GameLayoutProps): VNode {
  const screen = useRef<HTMLDivElement>(null);
  useGuidedFocus(screen, step);
  return (
    <div ref={screen} class="game">
      <div class={`play ${look ?? ""}`}>{children}</div>
      <div class="beside stack">{aside}</div>
    </div>
  );
}
