import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../../text/say.js";

const HURRY_SECONDS = 10;

/** The seconds left until a time on this device's clock. */
export function Countdown({ until, isOwn }: { until: number; isOwn: boolean }): VNode {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Math.ceil((until - Date.now()) / 1000)), 200);
    return () => clearInterval(timer);
  }, [until]);
  const left = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  const isShort = left <= HURRY_SECONDS;
  return (
    <>
      <span
        class={isShort ? "countdown error" : "countdown"}
        role="timer"
        aria-label={say("table.timeLeft")}
      >
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </span>
      <span class="spoken-only" role="status">
        {isOwn && isShort && say("table.timeNearlyUp")}
      </span>
    </>
  );
}
