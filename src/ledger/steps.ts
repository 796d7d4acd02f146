/** Long work that yields wherever a server may turn to others. Nothing may change its input meanwhile. */
export type Steps<T> = Generator<unknown, T>;

const ITEMS_A_STEP = 1000;

export function* eachInSteps<Item>(
  items: readonly Item[],
  work: (item: Item) => void,
): Steps<void> {
  for (let from = 0; from < items.length; from += ITEMS_A_STEP) {
    items.slice(from, from + ITEMS_A_STEP).forEach(work);
    yield;
  }
}

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
