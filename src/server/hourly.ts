const HOUR_MS = 3_600_000;

export const DAY_MS = 24 * HOUR_MS;

/** Does some work now and every hour. Gives a function that stops it, and waits for the last run. */
export function hourly(work: () => Promise<void>): () => Promise<void> {
  let running = work();
  const timer = setInterval(() => {
    running = work();
  }, HOUR_MS);
  return () => {
    clearInterval(timer);
    return running;
  };
}
