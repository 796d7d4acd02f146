import { Piscina } from "piscina";
import type { BotLevel } from "../../rules/players.js";
import type { Choice, Game } from "../../rules/state.js";

export interface Computers {
  think(level: BotLevel, game: Game): Promise<Choice>;
  close(): Promise<void>;
}

/** An idle thread gives back its solved tables after this long. */
const IDLE_MS = 120_000;
const SOLVING_THREADS = 4;

function pool(maxThreads: number): Piscina {
  const filename = new URL("./computer-worker.js", import.meta.url).href;
  return new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
}

/** Computers think in threads. Only `perfect` can take long, so no other level queues behind it. */
export function startComputers(): Computers {
  const [quick, solving] = [pool(1), pool(SOLVING_THREADS)];
  return {
    think: (level, game) => (level === "perfect" ? solving : quick).run({ level, game }),
    close: async () => void (await Promise.all([quick.destroy(), solving.destroy()])),
  };
}
