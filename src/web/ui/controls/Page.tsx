import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../../text/say.js";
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
