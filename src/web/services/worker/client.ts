import { type RunTask, startWorker } from "./start.js";

/** Runs one of `tasks` in the solver's worker. Import this module on demand: it starts the worker. */
export const inWorker: RunTask = startWorker();
