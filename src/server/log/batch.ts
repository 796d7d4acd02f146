import { setImmediate as nextTurn } from "node:timers/promises";

interface Waiting<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Turns a function of many items into a function of one. Items that arrive while a batch is under
 * way form the next, so a slow disk makes batches larger and not queues longer.
 */
export function batched<Item, Answer>(
  mostAtOnce: number,
  run: (items: Item[]) => Promise<Answer[]>,
): (item: Item) => Promise<Answer> {
  const queue: Waiting<Item, Answer>[] = [];
  let isRunning = false;

  async function drain(): Promise<void> {
    isRunning = true;
    while (queue.length > 0) {
      await nextTurn();
      const batch = queue.splice(0, mostAtOnce);
      try {
        const answers = await run(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(answers[index]);
      } catch (error) {
        // Those still in the queue would each wait out the same outage.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isRunning) void drain();
    });
}
