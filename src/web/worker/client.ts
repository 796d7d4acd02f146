import { wrap } from "comlink";
import type { tasks } from "./tasks.js";

type Tasks = typeof tasks;

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(worker);

// A worker that fails to load answers nothing, so its error has to end the wait.
const broken = new Promise<never>((_, reject) => {
  worker.addEventListener("error", () => reject(new Error("the solver could not be loaded")));
});

/** Runs one of `tasks` in the solver's worker. Import this module on demand: it starts the worker. */
export function inWorker<Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return Promise.race([remote[name](...args), broken]) as Promise<Awaited<ReturnType<Tasks[Name]>>>;
}
