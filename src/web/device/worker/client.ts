import { type RunTask, startWorker } from "./start.js";

let run: RunTask | undefined;

/** Runs one of `tasks` in the solver's worker, which starts with the first of them. */
export const inWorker: RunTask = (name, ...args) => {
  run ??= startWorker();
  return run(name, ...args);
};
