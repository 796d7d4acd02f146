import type { Change } from "../../../ledger/changes.js";
import type { Ledger, PersonId } from "../../../ledger/ledger.js";
import { playersIn, withPlayers } from "../../../record/named-players.js";
import type { GameRecord } from "../../../record/record.js";
import { nameKey, type Player } from "../../../rules/players.js";
import { say } from "../../../text/say.js";
import { saveFinished } from "../ledger/device.js";
import { personNamed } from "../ledger/finish.js";
import type { Changing } from "../ledger/history.js";
import { history } from "../ledger/stored-history.js";
import { type SavedGame, savedGame } from "../local-game/saved-game.js";
import { isNamed, knownPlayers } from "../storage/known-players.js";
import { lastSetUp } from "../storage/last-set-up.js";
import { learners } from "../work-it-out/learners.js";
import { ownPerson } from "./own-person.js";

type Undo = () => Promise<void>;

/** The list with one person renamed. In a merge the other's entry stays, with their settings. */
function renamedIn<Entry extends Player>(
  list: readonly Entry[],
  from: string,
  to: string,
): Entry[] {
  const [old, holder] = [from, to].map((name) => list.find(isNamed(name)));
  if (holder && holder !== old) return list.filter((entry) => entry !== old);
  return list.map((entry) => (entry === old ? { ...entry, name: to } : entry));
}

function sits(name: string, record: GameRecord): boolean {
  return playersIn(record).some(isNamed(name));
}

/** The game with one person renamed. Two who are merged while they play each other keep their seats. */
function renamedInGame(save: SavedGame, from: string, to: string): SavedGame {
  const [old, key] = [nameKey(from), nameKey(to)];
  if (!sits(from, save.record) || (old !== key && sits(to, save.record))) return save;
  const tally = save.tally && renamedIn(save.tally, from, to);
  const record = withPlayers(save.record, (player) =>
    isNamed(from)(player) ? { ...player, name: to } : player,
  );
  if (!save.group) return { ...save, record, tally };
  // The seat is still the same person's in the group, whoever bears the new name there.
  const { [old]: person, [key]: _, ...others } = save.group.people;
  const people = person ? { ...others, [key]: person } : others;
  return { ...save, record, tally, group: { ...save.group, people } };
}

/** Renames someone in all that knows people by name, and gives a way to undo that. */
export function renameInSettings(from: string, to: string): () => void {
  const [known, { players, first }] = [knownPlayers.peek(), lastSetUp.peek()];
  const [learning, own, save] = [learners.peek(), ownPerson.peek(), savedGame.peek()];
  learners.update((latest) => renamedIn(latest, from, to));
  knownPlayers.update((latest) => renamedIn(latest, from, to));
  lastSetUp.update((setUp) => ({ ...setUp, players: renamedIn(setUp.players, from, to) }));
  ownPerson.update((latest) => (isNamed(from)(latest) ? { name: to } : latest));
  // Not `changeGame`, which would take this for a corrected result.
  savedGame.update((latest) => renamedInGame(latest, from, to));
  const wasSeated = savedGame.peek() !== save;
  return () => {
    knownPlayers.update((latest) => [
      ...known,
      ...latest.filter(({ name }) => name !== to && !known.some(isNamed(name))),
    ]);
    lastSetUp.update((setUp) => ({ ...setUp, players, first }));
    learners.update(() => learning);
    ownPerson.update(() => own);
    savedGame.update((latest) =>
      wasSeated && latest.id === save.id ? renamedInGame(latest, to, from) : latest,
    );
  };
}

function seenOf(ledger: Ledger, person: PersonId): { person: PersonId; seen?: number } {
  return { person, seen: ledger.people.get(person)?.changes };
}

/** Gives the change that undoes it. Someone who has finished no game is not in History yet. */
function renameInHistory({ ledger, make }: Changing, from: string, to: string): Change | null {
  const [person, holder] = [from, to].map((name) => personNamed(ledger, name));
  if (!person) return null;
  const isMerge = holder !== undefined && holder !== person;
  if (!isMerge && make({ type: "renamed", person, name: to }).ok) {
    return { type: "renamed", ...seenOf(ledger, person), name: from };
  }
  // Someone who was merged away still holds their name, so it needs a new bearer.
  if (!isMerge) make({ type: "joined", names: [to], people: [ledger.lastPerson + 1] });
  make({ type: "merged", person, into: isMerge ? holder : ledger.lastPerson });
  return { type: "readmitted", ...seenOf(ledger, person) };
}

/** Renames a person everywhere on this device, or merges them into whoever has that name. */
export async function renamePlayer(from: string, to: string): Promise<Undo> {
  await saveFinished();
  // Where storage is blocked there is no History, and the names in play can still change.
  const hasHistory = await history.read().then(Boolean, () => false);
  const back = hasHistory && (await history.change((it) => renameInHistory(it, from, to)));
  const undoSettings = renameInSettings(from, to);
  return async () => {
    const undone = back && (await history.change(({ make }) => make(back)));
    if (undone && !undone.ok) throw new Error(say("players.changedSince"));
    undoSettings();
  };
}
