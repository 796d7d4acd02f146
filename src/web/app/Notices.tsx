import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../text/say.js";
import { dismiss, type Notice, notices } from "../device/notices.js";
import { Button } from "../ui/controls/Button.js";
import { Icon } from "../ui/controls/Icon.js";
import "./notices.css";

const SHOWN_MS = { brief: 4000, usual: 12_000 };
const LONG_TEXT = 50;

/** Puts focus back where it came from, or else on the screen's heading. */
function returnFocus(from: HTMLElement | null): void {
  const target = from?.isConnected ? from : document.querySelector<HTMLElement>("main h1");
  target?.focus({ preventScroll: true });
}

function ShownNotice({ notice }: { notice: Notice }): VNode {
  const card = useRef<HTMLDivElement>(null);
  const focusCameFrom = useRef<HTMLElement | null>(null);

  useEffect(() => {
    if (notice.stays) return undefined;
    const timer = setInterval(
      () => {
        const isUnseen = document.hidden || document.querySelector("dialog[open]");
        if (!isUnseen && !card.current?.matches(":hover, :focus-within")) dismiss(notice);
      },
      notice.brief ? SHOWN_MS.brief : SHOWN_MS.usual,
    );
    return () => clearInterval(timer);
  }, [notice]);

  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    element.addEventListener("focusin", ({ relatedTarget }) => {
      const from = relatedTarget as HTMLElement | null;
      if (!element.contains(from)) focusCameFrom.current = from;
    });
    return () => {
      if (element.contains(document.activeElement)) returnFocus(focusCameFrom.current);
    };
  }, []);

  const isLong = notice.action && notice.text.length > LONG_TEXT;
  return (
    <div ref={card} class={isLong ? "notice long" : "notice"}>
      <p>{notice.text}</p>
      {notice.action && (
        <Button
          onClick={() => {
            dismiss(notice);
            notice.action?.run();
          }}
        >
          {notice.action.label}
        </Button>
      )}
      <Button look="quiet" label={say("app.dismiss")} onClick={() => dismiss(notice)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}

/** The latest notice, in a row of its own. A screen that fills the window gives up that `--notice` of height. */
export function Notices(): VNode {
  const row = useRef<HTMLDivElement>(null);
  const latest = notices.value.at(-1);
  useLayoutEffect(() => {
    const element = row.current as HTMLElement;
    const measure = (): void =>
      document.documentElement.style.setProperty("--notice", `${element.offsetHeight}px`);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [latest]);
  return (
    <div ref={row} class="notices" aria-live="polite">
      {latest && <ShownNotice key={latest.text} notice={latest} />}
    </div>
  );
}
