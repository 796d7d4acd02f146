import { nameKey, parseNewName, tidyName } from "../rules/players.js";
import { fail } from "../rules/result.js";
import type { ResultChange } from "./api.js";
import { checkChangedHeat, checkHeat } from "./evening.js";
import type { GroupEvent, Judged } from "./events.js";
import { GROUP_LIMITS } from "./limits.js";
import { boxKeyOf } from "./one-box.js";
import type { Origin, Refereed } from "./referee.js";
import { legal, refuse, type Verdict } from "./refusals.js";
import {
  addPerson,
  bearerOf,
  checkRoom,
  findPerson,
  isSamePerson,
  personOf,
  shownAs,
} from "./roster.js";
import type { Effect, Group, GroupResult, Handlers, Played, Seat, Seating } from "./state.js";
import { lastChange, NEW, NO_EFFECT, seatingOf } from "./state.js";

type ResultEvent = "entered" | "corrected" | "withdrawn" | "restored";

/** The result that has this id, or is this very match, or this person's try of this day. */
export function knownResult(
  group: Group,
  id: string,
  { sameGame, dailyTry }: Origin,
): GroupResult | undefined {
  const known = group.resultsById.get(id) ?? (sameGame && group.resultsByGame.get(sameGame));
  if (known) return known;
  const player = dailyTry && bearerOf(group, dailyTry.name);
  if (!player) return undefined;
  return group.dailyTriesByDay.get(dailyTry.day)?.find((result) => {
    const [{ person }] = lastChange(result).game.seats;
    return person && isSamePerson(group, person, player);
  });
}

/** A heat may have been played by someone who has been removed since. */
function enteredSeating(group: Group, { summary, heat }: GroupEvent<"entered">): Seating {
  const drawn = heat && heat.evening === group.evening?.id ? group.evening.people : [];
  return summary.seats.map(({ name, bot }) =>
    bot ? null : (bearerOf(group, name) ?? shownAs(group, name, drawn) ?? null),
  );
}

/** A name that the result shows still means that seat's person, whoever else bears it now. */
function correctedSeating(group: Group, event: GroupEvent<"corrected">): Seating {
  const earlier = seatingOf(changeAt(group, event.result, event.seen - 1).game);
  return event.summary.seats.map(({ name, bot }, seat) =>
    bot
      ? null
      : (shownAs(group, name, [earlier[seat], ...earlier]) ?? bearerOf(group, name) ?? null),
  );
}

/** Each person needs a name that can be seen, one seat only, and room on the roster. */
function checkPlayers(group: Group, { seats }: Refereed, seating: Seating): Verdict<Effect> {
  const seated = new Set<number | string>();
  const newcomers: string[] = [];
  for (const [seat, { name, bot }] of seats.entries()) {
    if (bot) continue;
    const [parsed, player] = [parseNewName(name), seat + 1];
    if (!parsed.ok) return legal(fail({ ...parsed.error, player }));
    const known = seating[seat];
    const who = known ? personOf(group, known).id : nameKey(name);
    if (seated.has(who)) return legal(fail({ code: "same-name", name, player }));
    seated.add(who);
    if (!known) newcomers.push(name);
  }
  return checkRoom(group, newcomers);
}

/** Field by field: spread copies each get a shape of their own, which makes standings much slower. */
function seatOf(seat: Refereed["seats"][number], person: Seat["person"]): Seat {
  const { name, bot, won, total, standing, turns, best, boxesShut, decisions, cost } = seat;
  return { person, name, bot, won, total, standing, turns, best, boxesShut, decisions, cost };
}

/** Seats a game's people. Anyone who is new joins the roster. */
function played(group: Group, summary: Refereed, seating: Seating, finishedAt: number): Played {
  const seats = summary.seats.map((seat, index) =>
    seatOf(seat, seat.bot ? null : (seating[index] ?? addPerson(group, tidyName(seat.name)))),
  );
  const { rulesKey, ruleChanges } = summary;
  const [position, boxKey] = [group.revision, boxKeyOf(summary)];
  const game = {
    position,
    finishedAt,
    rulesKey,
    boxKey,
    ruleChanges,
    seats,
    unit: null,
    exact: true,
  };
  if (summary.hasDice) group.unjudged.set(position, game);
  return game;
}

function checkChange(
  group: Group,
  { result, seen }: GroupEvent<Exclude<ResultEvent, "entered">>,
): Verdict<Effect> {
  const changes = group.results[result - 1]?.changes.length;
  if (!changes) return refuse("not-found", { detail: "result" });
  if (changes !== seen) return refuse("stale");
  const limit = GROUP_LIMITS.changesToAResult;
  return changes >= limit ? refuse("too-many-changes", { limit }) : NEW;
}

function noteChange(
  group: Group,
  number: number,
  { type, at, by, role }: GroupEvent<ResultEvent>,
  { game, withdrawn }: { game: Played } & Pick<ResultChange, "withdrawn">,
): void {
  const change = { kind: type, at, by: findPerson(group, by)?.id ?? null, role, game, withdrawn };
  group.results[number - 1].changes.push(change);
}

function changeAt(group: Group, result: number, index: number): GroupResult["changes"][number] {
  return group.results[result - 1].changes[index];
}

export const RESULTS: Handlers<ResultEvent> = {
  entered: {
    check(group, event) {
      const { id, summary, heat } = event;
      if (group.isClass) return refuse("not-in-class");
      if (knownResult(group, id, summary)) return NO_EFFECT;
      const limit = GROUP_LIMITS.results;
      if (group.results.length >= limit) return refuse("too-many-results", { limit });
      const seating = enteredSeating(group, event);
      const players = checkPlayers(group, summary, seating);
      return players.ok && heat ? checkHeat(group, heat, seating) : players;
    },
    apply(group, event) {
      const { id, summary, playedAt, heat = null } = event;
      const result = { number: group.results.length + 1, id, heat, changes: [] };
      group.results.push(result);
      group.resultsById.set(id, result);
      if (summary.sameGame) group.resultsByGame.set(summary.sameGame, result);
      if (summary.dailyTry) {
        const tries = group.dailyTriesByDay.get(summary.dailyTry.day) ?? [];
        group.dailyTriesByDay.set(summary.dailyTry.day, [...tries, result]);
      }
      if (heat && heat.evening === group.evening?.id) group.evening.results.push(result);
      const game = played(group, summary, enteredSeating(group, event), Date.parse(playedAt));
      noteChange(group, result.number, event, { game, withdrawn: false });
    },
  },
  corrected: {
    check(group, event) {
      const change = checkChange(group, event);
      if (!change.ok) return change;
      const seating = correctedSeating(group, event);
      const players = checkPlayers(group, event.summary, seating);
      return players.ok
        ? checkChangedHeat(group, group.results[event.result - 1], seating)
        : players;
    },
    apply(group, event) {
      const earlier = changeAt(group, event.result, event.seen - 1).game;
      const time = event.playedAt ? Date.parse(event.playedAt) : earlier.finishedAt;
      const game = played(group, event.summary, correctedSeating(group, event), time);
      noteChange(group, event.result, event, { game, withdrawn: false });
    },
  },
  withdrawn: {
    check: checkChange,
    apply(group, event) {
      const { game } = changeAt(group, event.result, event.seen - 1);
      noteChange(group, event.result, event, { game, withdrawn: true });
    },
  },
  restored: {
    check(group, event) {
      const change = checkChange(group, event);
      if (!change.ok) return change;
      if (event.to >= event.seen) return refuse("not-found", { detail: "change" });
      const { game, withdrawn } = changeAt(group, event.result, event.to);
      const seating = seatingOf(game);
      const people = seating.flatMap((person) => (person ? [personOf(group, person)] : []));
      if (new Set(people).size < people.length) return refuse("played-together");
      return withdrawn ? NEW : checkChangedHeat(group, group.results[event.result - 1], seating);
    },
    apply(group, event) {
      noteChange(group, event.result, event, changeAt(group, event.result, event.to));
    },
  },
};

export function applyJudgements(group: Group, { games }: Judged): void {
  for (const { position, seats, unit, exact } of games) {
    const game = group.unjudged.get(position);
    if (!game) continue;
    Object.assign(game, { unit, exact });
    for (const [index, seat] of game.seats.entries()) Object.assign(seat, seats[index]);
    group.unjudged.delete(position);
  }
}
