// Games of History that are added to a group after they were played.
import type { Named, Question } from "../../../ledger/files.js";
import { questionsAbout } from "../../../ledger/files.js";
import type { Ledger, PersonId, Played, Seating } from "../../../ledger/ledger.js";
import { personOf, rosterOf } from "../../../ledger/people.js";
import { withPlayers } from "../../../record/named-players.js";
import type { GameRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import type { Action } from "../../../rules/state.js";
import { enterInGroup, personNamed } from "../ledger/finish.js";
import type { History } from "../ledger/history.js";
import { type KeptGame, keptGames } from "../ledger/kept-games.js";
import { randomId } from "../random.js";

function chosen(ledger: Ledger, ids: readonly string[]): KeptGame[] {
  const wanted = new Set(ids);
  return keptGames(ledger).filter(({ id }) => wanted.has(id));
}

function tableOf(ledger: Ledger, { seating }: Played): Seating {
  return seating.map((id) => id && personOf(ledger, id).id);
}

interface Group {
  readonly id: string;
  readonly roster: readonly Named[];
  /** The name in History of whoever plays on this device, and who they said they are in the group. */
  readonly own?: { readonly name: string; readonly person: PersonId };
}

/** Who someone was in the games that this device sent before is who they are likely to be. */
export function questionsForGroup(
  history: History,
  ids: readonly string[],
  { id: group, roster, own }: Group,
): Promise<Question[]> {
  return history.change(async ({ ledger, transaction }) => {
    const store = transaction.objectStore("links");
    const links = (await store.getAll()).flat();
    const seenAs = links
      .filter((link) => link.group === group)
      .flatMap(({ people }) => Object.entries(people))
      .filter(([id, there]) => ledger.people.has(+id) && roster.some((one) => one.id === there))
      .map(([id, there]): [PersonId, PersonId] => [personOf(ledger, +id).id, there]);
    const self = own && personNamed(ledger, own.name);
    if (self) seenAs.push([self, own.person]);
    const tables: Seating[] = [];
    for (const { id, game } of chosen(ledger, ids)) {
      const isThere = (await store.get(id))?.some((link) => link.group === group);
      if (!isThere) tables.push(tableOf(ledger, game));
    }
    return questionsAbout(rosterOf(ledger), tables, roster, seenAs);
  });
}

type Tries = Readonly<Record<string, { id: string; actions: readonly Action[] }>>;

/** A daily box from before the ledger has the id that everyone's has, and needs one for its try alone. */
function idInGroup(
  { id, finishedAt, game: { daily } }: KeptGame,
  { actions }: GameRecord,
  tries: Tries,
): string {
  if (!daily || !id.startsWith(`daily-${daily}`)) return id;
  const isThisTry = JSON.stringify(tries[daily]?.actions) === JSON.stringify(actions);
  return isThisTry ? tries[daily].id : `daily-${daily}-at-${finishedAt}`;
}

/** Puts the games in the outbox, oldest first. `people` says who each of History's is there. */
export async function addToGroup(
  history: History,
  ids: readonly string[],
  group: string,
  people: ReadonlyMap<PersonId, { name: string; id?: PersonId }>,
  tries: Tries,
): Promise<void> {
  const ledger = await history.read();
  const games = chosen(ledger, ids).reverse();
  const records = await history.recordsOf(games.map(({ game }) => game));
  await history.change(async (changing) => {
    for (const [index, kept] of games.entries()) {
      const [{ game }, played] = [kept, records[index]];
      if (!played) continue;
      const table = tableOf(ledger, game).map((id) => people.get(id ?? 0));
      const record = withPlayers(played, (player, at) => ({
        ...player,
        name: table[at]?.name ?? player.name,
      }));
      const known = table.flatMap((person) =>
        person?.id ? [[nameKey(person.name), person.id]] : [],
      );
      const entry = { id: idInGroup(kept, record, tries), change: randomId(), record };
      await enterInGroup(changing, entry, game, { id: group, people: Object.fromEntries(known) });
    }
  });
}
