import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface PageProps {
  title: string;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A screen with a heading. Focus starts on the heading, so a screen reader says where it is. */
export function Page({ title, wide, children }: PageProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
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
