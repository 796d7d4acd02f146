import type { PersonId, Role } from "../../ledger/ledger.js";
import { oneTurnEach } from "../../ledger/one-box.js";
import { peopleView, seatViews } from "../../ledger/views.js";
import type { EveningView, GroupView, HeatTable, ScoresSoFar } from "../api.js";
import { leftOf, openTables, roundsOf } from "../evening.js";
import { type Evening, type Group, readerOf } from "../state.js";
import { challengeBrief, latestChallenges } from "./challenges.js";
import { lastImport, usualRules } from "./results.js";

export function eveningView(group: Group, role: Role, evening: Evening): EveningView {
  const { id, startedAt, rules } = evening;
  function soFar(table: number, game: number, people: PersonId[]): ScoresSoFar | null {
    const scored = evening.scores.get(table);
    const seats = scored?.seats.filter(({ person }) => people.includes(person)) ?? [];
    return scored?.heat.game === game && seats.length > 0 ? { seats, turn: scored.turn } : null;
  }
  const bracket = roundsOf(group, evening);
  const rounds = bracket.map((round) =>
    round.map(
      ({ number, from, seats, games, next, winner }): HeatTable => ({
        number,
        from,
        seats,
        games: games.map(({ result, played }) => ({
          result,
          seats: seatViews(readerOf(group, role), played),
        })),
        next: next && {
          heat: { evening: id, table: number, game: games.length },
          people: next,
          rules: games.length === 0 ? rules : oneTurnEach(rules),
        },
        soFar: next && soFar(number, games.length, next),
        winner,
      }),
    ),
  );
  const [final] = rounds[rounds.length - 1];
  const open = openTables(group, evening, bracket).map(({ table }) => table);
  return {
    id,
    startedAt,
    rules,
    left: leftOf(group, evening),
    rounds,
    open,
    champion: final.winner,
  };
}

export function groupView(group: Group, role: Role): Omit<GroupView, "id" | "site"> {
  const { name, isClass, level, revision, evening } = group;
  return {
    name,
    isClass,
    level,
    revision,
    role,
    people: peopleView(readerOf(group, role)),
    usualRules: usualRules(group),
    results: group.results.length,
    lastImport: role === "organiser" ? lastImport(group) : undefined,
    evening: evening && eveningView(group, role, evening),
    challenges: latestChallenges(group).map((challenge) => challengeBrief(group, challenge)),
  };
}
