import { wrap } from "comlink";
import type { tasks } from "./tasks.js";

type Tasks = typeof tasks;

export interface TaskWorker {
  run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Ends the worker at once. Tasks under way never answer. */
  stop(): void;
}

/** Starts a worker that runs `tasks`. */
export function startWorker(): TaskWorker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(worker);

  // A worker that fails to load answers nothing, so its error has to end the wait.
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("the solver could not be loaded")));
  });

  const run = (name: string, ...args: unknown[]): Promise<unknown> =>
    Promise.race([remote[name](...args), broken]);
  return { run: run as TaskWorker["run"], stop: () => worker.terminate() };
}
