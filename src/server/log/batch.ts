import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";

interface Waiting<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Turns a function of many items into a function of one. Items that arrive while a batch is under
 * way form the next, so a slow disk makes batches larger and not queues longer.
 *
 * `gatherMs` is for batches that run elsewhere, at a cost for each. After one of several items, more
 * are likely on their way, so the next waits that long to fill. A full one starts at once, and runs
 * while the last one's answers are used.
 */
export function batched<Item, Answer>(
  mostAtOnce: number,
  run: (items: Item[]) => Promise<Answer[]>,
  gatherMs = 0,
): (item: Item) => Promise<Answer> {
  const queue: Waiting<Item, Answer>[] = [];
  let isRunning = false;

  async function drain(): Promise<void> {
    isRunning = true;
    await nextTurn();
    while (queue.length > 0) {
      const batch = queue.splice(0, mostAtOnce);
      try {
        const answers = await run(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(answers[index]);
      } catch (error) {
        // Those still in the queue would each wait out the same outage.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
      if (gatherMs === 0 || batch.length === 1) await nextTurn();
      else if (queue.length < mostAtOnce) await pause(gatherMs);
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isRunning) void drain();
    });
}
