import { wrap } from "comlink";
import type { tasks } from "./tasks.js";

export type Runs<Tasks extends Record<string, (...args: never[]) => unknown>> = <
  Name extends keyof Tasks & string,
>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

export type RunTask = Runs<typeof tasks>;

/** Does a job that may take long in a worker of its own, so that it keeps no hint or move waiting. */
export function inOwnWorker<T>(
  unwanted: AbortSignal,
  job: (run: RunTask) => Promise<T>,
): Promise<T> {
  const done = new AbortController();
  if (unwanted.aborted) return Promise.reject(unwanted.reason);
  unwanted.addEventListener("abort", () => done.abort());
  return job(startWorker(done.signal)).finally(() => done.abort());
}

export function startWorker(unwanted?: AbortSignal): RunTask {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return runnerOf(worker, unwanted);
}

/** Runs a worker's tasks. `unwanted` ends it at once, and tasks under way never answer. */
export function runnerOf<Tasks extends Record<string, (...args: never[]) => unknown>>(
  worker: Worker,
  unwanted?: AbortSignal,
): Runs<Tasks> {
  const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(worker);
  unwanted?.addEventListener("abort", () => worker.terminate());

  // A worker that fails to load answers nothing, so its error has to end the wait.
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("the solver could not be loaded")));
  });
  return (name, ...args) => {
    // Safari freezes a page that is left, and its workers. One that froze in a transaction would keep
    // every other page out of the database. So a busy worker ends, and its page starts anew on return.
    function end(): void {
      worker.terminate();
      addEventListener("pageshow", () => location.reload());
    }
    addEventListener("pagehide", end, { signal: unwanted });
    const answer = Promise.race([remote[name](...args), broken]) as Promise<never>;
    return answer.finally(() => removeEventListener("pagehide", end));
  };
}

let run: RunTask | undefined;

/** Runs one of `tasks` in the solver's worker, which starts with the first of them. */
export const inWorker: RunTask = (name, ...args) => {
  run ??= startWorker();
  return run(name, ...args);
};
