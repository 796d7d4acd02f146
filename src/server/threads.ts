import type { ResourceLimits } from "node:worker_threads";
import { Piscina } from "piscina";

export interface Threads {
  /** Calls the worker's default export with one value. */
  run<Answer>(task: unknown, signal?: AbortSignal): Promise<Answer>;
  close(): Promise<void>;
}

/** An idle thread gives back its solved tables after this long. */
const IDLE_MS = 120_000;

/** Piscina starts no further thread once one has failed to start, so such a pool is replaced. */
export function threadPool(
  maxThreads: number,
  filename: string,
  report: (error: unknown) => void,
  resourceLimits?: ResourceLimits,
): Threads {
  let current: Piscina | undefined;

  function start(): Piscina {
    const threads = new Piscina({
      filename,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MS,
      resourceLimits,
    });
    return threads.on("error", (error) => {
      report(error);
      if (current === threads) current = undefined;
      void threads.destroy();
    });
  }

  return {
    run(task, signal) {
      current ??= start();
      return current.run(task, { signal });
    },
    close: async () => current?.destroy(),
  };
}
