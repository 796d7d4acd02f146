import type { BotLevel } from "../../rules/players.js";
import type { Choice, Game } from "../../rules/state.js";
import { threadPool } from "../threads.js";

export interface Computers {
  think(level: BotLevel, game: Game): Promise<Choice>;
  close(): Promise<void>;
}

/** Each can take over 100 MB. */
const SOLVING_THREADS = 2;
const WORKER = new URL("./computer-worker.js", import.meta.url).href;

/** Computers think in threads. Only `perfect` can take long, so no other level queues behind it. */
export function startComputers(report: (error: unknown) => void, worker = WORKER): Computers {
  const [quick, solving] = [1, SOLVING_THREADS].map((most) => threadPool(most, worker, report));
  return {
    think: (level, game) => (level === "perfect" ? solving : quick).run({ level, game }),
    close: async () => void (await Promise.all([quick.close(), solving.close()])),
  };
}
