import type { Role } from "../../ledger/ledger.js";
import { oneTurnEach } from "../../ledger/one-box.js";
import { peopleView, seatViews } from "../../ledger/views.js";
import type { EveningView, GroupView, HeatTable } from "../api.js";
import { leftOf, roundsOf } from "../evening.js";
import { type Evening, type Group, readerOf } from "../state.js";
import { challengeBrief, latestChallenges } from "./challenges.js";
import { usualRules } from "./results.js";

export function eveningView(group: Group, role: Role, evening: Evening): EveningView {
  const { id, startedAt, rules } = evening;
  const rounds = roundsOf(group, evening).map((round) =>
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
        winner,
      }),
    ),
  );
  const [final] = rounds[rounds.length - 1];
  return { id, startedAt, rules, left: leftOf(group, evening), rounds, champion: final.winner };
}

export function groupView(group: Group, role: Role): Omit<GroupView, "id" | "site"> {
  const { name, isClass, revision, evening } = group;
  return {
    name,
    isClass,
    revision,
    role,
    people: peopleView(readerOf(group, role)),
    usualRules: usualRules(group),
    results: group.results.length,
    evening: evening && eveningView(group, role, evening),
    challenges: latestChallenges(group).map((challenge) => challengeBrief(group, challenge)),
  };
}
