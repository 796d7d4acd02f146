import type { EveningView, GroupView, HeatTable } from "../api.js";
import { leftOf, roundsOf } from "../evening.js";
import { oneTurnEach } from "../one-box.js";
import { personOf } from "../roster.js";
import type { Evening, Group } from "../state.js";
import { challengeBrief, latestChallenges } from "./challenges.js";
import { seatViews } from "./results.js";

export function eveningView(group: Group, evening: Evening): EveningView {
  const { id, startedAt, rules } = evening;
  const rounds = roundsOf(group, evening).map((round) =>
    round.map(
      ({ number, from, seats, games, next, winner }): HeatTable => ({
        number,
        from,
        seats,
        games: games.map(({ result, played }) => ({ result, seats: seatViews(group, played) })),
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

export function groupView(group: Group): Omit<GroupView, "id" | "role" | "site"> {
  const { name, isClass, revision, evening } = group;
  return {
    name,
    isClass,
    revision,
    people: group.people.map((person) =>
      person.mergedInto ? { ...person, mergedInto: personOf(group, person.id).id } : { ...person },
    ),
    results: group.results.length,
    evening: evening && eveningView(group, evening),
    challenges: latestChallenges(group).map((challenge) => challengeBrief(group, challenge)),
  };
}
