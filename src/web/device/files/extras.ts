// The part of a history that is in localStorage, which a worker cannot reach.
import type { Named } from "../../../ledger/files.js";
import { YOU } from "../../../record/default-names.js";
import { ownPerson } from "../players/own-person.js";
import { bestScores } from "../storage/best-scores.js";
import { addTries, dailySave, finishedTries } from "../storage/daily-tries.js";
import { solved } from "../storage/solved-puzzles.js";
import type { Stored } from "../storage/stored.js";
import type { Extras, SkippedPart } from "./history-file.js";

type Figures = Record<string, number>;

export function presentExtras(): Extras {
  return {
    daily: finishedTries(),
    bestScores: bestScores.peek(),
    puzzles: solved.peek(),
    ownName: ownPerson.peek().name,
  };
}

/** Takes in the figures that are new or that `choose` prefers. Gives their number, and a way back. */
function merge(
  store: Stored<Figures>,
  incoming: Figures,
  choose: typeof Math.min,
): [count: number, takeBack: () => void] {
  const before = new Map(Object.entries(store.peek()));
  const better = new Map(
    Object.entries(incoming).filter(([key, figure]) => {
      const own = before.get(key);
      return own === undefined || choose(figure, own) !== own;
    }),
  );
  if (better.size > 0) store.update((own) => ({ ...own, ...Object.fromEntries(better) }));
  // A figure that has been bettered since is the player's own.
  const asBefore = ([key, figure]: [string, number]): [string, number][] => {
    const kept = better.get(key) === figure ? before.get(key) : figure;
    return kept === undefined ? [] : [[key, kept]];
  };
  const takeBack = (): void =>
    store.update((own) => Object.fromEntries(Object.entries(own).flatMap(asBefore)));
  return [better.size, takeBack];
}

interface Added {
  counts: Record<"tries" | "scores" | "puzzles", number>;
  unreadable: SkippedPart[];
  takeBack(): void;
}

/** A device whose player has no name yet takes `own` for them. */
export function addExtras(extras: Extras, own?: Named): Added {
  const had = dailySave.peek().tries;
  const { added: tries, unreadable } = addTries(extras.daily);
  const days = new Set(Object.keys(dailySave.peek().tries).filter((day) => !(day in had)));
  const [scores, takeBackScores] = merge(bestScores, extras.bestScores, Math.min);
  const [puzzles, takeBackPuzzles] = merge(solved, extras.puzzles, Math.max);
  const before = ownPerson.peek();
  if (own && before.name === YOU) ownPerson.update(() => own);
  return {
    counts: { tries, scores, puzzles },
    unreadable: unreadable.map((day) => ({ day })),
    takeBack() {
      dailySave.update((save) => ({
        ...save,
        tries: Object.fromEntries(Object.entries(save.tries).filter(([day]) => !days.has(day))),
      }));
      takeBackScores();
      takeBackPuzzles();
      if (own) ownPerson.update((person) => (person.id === own.id ? before : person));
    },
  };
}
