import { useEffect } from "preact/hooks";

/** Keeps the screen on while the component is shown, where the browser can. */
export function useKeepAwake(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    // A browser takes the lock back from a hidden page, so it is asked for again on each return.
    function take(): void {
      if (document.hidden) return;
      release();
      // It is absent without a secure context, and may be refused, as on a low battery.
      held = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, []);
}
