// All long work shares one short stretch in each turn of the event loop, however much of it there is.
import { batched } from "./batch.js";

const STRETCH_MS = 10;

const nextInLine = batched(1, async (one: null[]) => one);

/** Runs steps to their end, and lets others have the thread between them. Short work does not wait. */
export async function paced<T>(steps: Generator<unknown, T>): Promise<T> {
  for (let since = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < STRETCH_MS) continue;
    await nextInLine(null);
    since = performance.now();
  }
}
