import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useHeadingFocus } from "./use-heading-focus.js";

interface PageProps {
  title: string;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A screen with a heading. */
export function Page({ title, wide, children }: PageProps): VNode {
  const heading = useHeadingFocus();
  useEffect(() => {
    document.title = `${title} · Shut the Box`;
    return () => {
      document.title = "Shut the Box";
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
