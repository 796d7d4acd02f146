// Brings the profile's games into History, with their corrections and deletions.
import { lastChange } from "../../../ledger/ledger.js";
import { personOf } from "../../../ledger/people.js";
import { tellGroups } from "../files/tasks.js";
import { deleteResults } from "../ledger/deletions.js";
import type { Changing } from "../ledger/history.js";
import { gameFact, idsByKey, type Known, markOf, NONE, resultsByKey } from "./facts.js";
import type { News } from "./news.js";

const BATCH = "profile";

/** Where both sides have changed a game, the later version stands, and either stands over a deletion. */
export async function takeGames(
  changing: Changing,
  known: Known,
  games: News["games"],
  isMatched: boolean,
): Promise<void> {
  const { ledger, make } = changing;
  const [ids, results] = [idsByKey(ledger, known), resultsByKey(ledger)];
  const [deleted, corrected]: string[][] = [[], []];
  for (const [key, game] of games) {
    let result = results.get(key);
    const own = gameFact(known, result);
    const [mark, earlier] = [markOf([key, own]), known.marks[key]];
    if (mark === markOf([key, game])) continue;
    if (typeof game === "string") {
      if (own && (mark === earlier || (isMatched && mark === game))) deleted.push(own.id);
      continue;
    }
    if (own && (mark !== earlier || !isMatched)) {
      if ((own.changedAt ?? 0) > (game.changedAt ?? 0)) continue;
      // Two files can give one id to different games.
      if (!earlier && own.print !== game.print && !game.changedAt) result = undefined;
    }
    const { record, finishedAt, changedAt = finishedAt, ownSeat } = game;
    const version = {
      record,
      batch: BATCH,
      at: new Date(changedAt).toISOString(),
      playedAt: new Date(finishedAt).toISOString(),
      people: game.people.map((person) => ids.get(person ?? "") ?? null),
    };
    if (result) {
      make({ type: "corrected", result: result.id, seen: result.changes.length, ...version });
      if (own && (own.print !== game.print || own.finishedAt !== finishedAt))
        corrected.push(own.id);
    } else {
      const id = ledger.resultsById.has(game.id) ? `${game.id}~${game.print}` : game.id;
      make({ type: "entered", id, ownSeat, ...version });
    }
  }
  if (deleted.length > 0) await deleteResults(changing, deleted, BATCH);
  await tellGroups(changing, corrected);
}

/** Mends what is sound on each of two devices, and not once they are joined. */
export async function settleClashes(changing: Changing, known: Known): Promise<void> {
  const { ledger, follow } = changing;
  const [tried, extra] = [new Set<string>(), [] as string[]];
  const games = Array.from(resultsByKey(ledger), ([key, result]) => ({
    key,
    result,
    ...lastChange(result),
  }));
  games.sort((a, b) => a.game.finishedAt - b.game.finishedAt);
  for (const { key, result, game, kind, batch } of games.filter(({ withdrawn }) => !withdrawn)) {
    const people = game.seating.map((id) => (id ? personOf(ledger, id) : undefined));
    for (const each of people) if (each?.removed) follow({ type: "readmitted", person: each.id });
    const attempt = `${game.daily} ${people[0]?.id}`;
    const isSecondTry = game.daily !== undefined && tried.has(attempt);
    tried.add(attempt);
    // This device may hear of an online match after another has deleted it.
    const isLate =
      known.marks[key] === NONE && kind === "entered" && !batch && game.ownSeat !== undefined;
    if (isSecondTry || isLate) extra.push(result.id);
  }
  if (extra.length > 0) await deleteResults(changing, extra, BATCH);
}
