import type { Player } from "../../../rules/players.js";
import { savedGame } from "../local-game/saved-game.js";
import { isNamed, knownPlayers } from "../storage/known-players.js";
import { lastSetUp } from "../storage/last-set-up.js";
import { addRenames, renames } from "../storage/renames.js";
import { learners } from "../work-it-out/learners.js";
import { isSameRename, type Rename } from "./renames.js";

/** The list with one person renamed. In a merge the other's entry stays, with their settings. */
function renamedIn<Entry extends Player>(list: readonly Entry[], { from, to }: Rename): Entry[] {
  const [old, holder] = [from, to].map((name) => list.find(isNamed(name)));
  if (holder && holder !== old) return list.filter((entry) => entry !== old);
  return list.map((entry) => (entry === old ? { ...entry, name: to } : entry));
}

function seatInSavedGame(id: string, players: readonly Player[]): void {
  // Not `changeGame`, which would take this for a corrected result and date the game anew.
  savedGame.update((save) =>
    // Two who are merged while they play each other keep their seats.
    save.id === id && players.length === save.record.players.length
      ? { ...save, record: { ...save.record, players } }
      : save,
  );
}

/** Renames or merges a person everywhere on this device, and gives a way to undo that. */
export function renamePlayer(rename: Rename): () => void {
  const [known, { players, first }, { id, record }] = [
    knownPlayers.peek(),
    lastSetUp.peek(),
    savedGame.peek(),
  ];
  const learning = learners.peek();
  addRenames([rename]);
  learners.update((latest) => renamedIn(latest, rename));
  knownPlayers.update((latest) => renamedIn(latest, rename));
  lastSetUp.update((setUp) => ({ ...setUp, players: renamedIn(setUp.players, rename) }));
  seatInSavedGame(id, renamedIn(record.players, rename));
  return () => {
    renames.update((all) => all.filter((other) => !isSameRename(other, rename)));
    knownPlayers.update((latest) => [
      ...known,
      ...latest.filter(({ name }) => name !== rename.to && !known.some(isNamed(name))),
    ]);
    lastSetUp.update((setUp) => ({ ...setUp, players, first }));
    learners.update(() => learning);
    seatInSavedGame(id, record.players);
  };
}
