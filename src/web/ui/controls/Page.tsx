import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../text/say.js";

let isFirstScreen = true;

/** Moves focus to a new screen's heading, so that a screen reader says where the player now is. */
export function useHeadingFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!isFirstScreen) heading.current?.focus({ preventScroll: true });
    isFirstScreen = false;
  }, []);
  return heading;
}

interface PageProps {
  title: string;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A screen with a heading. */
export function Page({ title, wide, children }: PageProps): VNode {
  const heading = useHeadingFocus();
  useEffect(() => {
    document.title = say("app.pageTitle", { title });
    return () => {
      document.title = say("app.name");
    };
  }, [title]);
  return (
    <div class={wide ? "page stack wide" : "page stack"}>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}
