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
const WORKER = new URL("./computer-worker.js", import.meta.url).href;

/** Piscina starts no further thread once one has failed to start, so such a pool is replaced. */
function pool(maxThreads: number, filename: string, report: (error: unknown) => void): Computers {
  let current: Piscina | undefined;

  function start(): Piscina {
    const threads = new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
    return threads.on("error", (error) => {
      report(error);
      if (current === threads) current = undefined;
      void threads.destroy();
    });
  }

  return {
    think(level, game) {
      current ??= start();
      return current.run({ level, game });
    },
    close: async () => current?.destroy(),
  };
}

/** Computers think in threads. Only `perfect` can take long, so no other level queues behind it. */
export function startComputers(report: (error: unknown) => void, worker = WORKER): Computers {
  const [quick, solving] = [pool(1, worker, report), pool(SOLVING_THREADS, worker, report)];
  return {
    think: (level, game) => (level === "perfect" ? solving : quick).think(level, game),
    close: async () => void (await Promise.all([quick.close(), solving.close()])),
  };
}
