// What each key may see of a challenge. The seed is in none of it, and wrong tries only in the report.

import type { PersonId, Role } from "../../ledger/ledger.js";
import { personOf, rosterOf } from "../../ledger/people.js";
import { ranked } from "../../ledger/standings.js";
import type { Steps } from "../../ledger/steps.js";
import { newRecord } from "../../record/record.js";
import { tallyTries } from "../../record/tries.js";
import { levelOf } from "../../rules/levels.js";
import type { Action } from "../../rules/state.js";
import type { ChallengeBrief, ChallengeView, ChildReport, ClassReport, TryView } from "../api.js";
import { allTries, type FoundTry, isHeldBy, playing, triesOf } from "../challenge.js";
import type { Challenge, Group } from "../state.js";

const LATEST = 20;

export function latestChallenges(group: Group): Challenge[] {
  return group.challenges.slice(-LATEST).reverse();
}

export function challengeBrief(group: Group, challenge: Challenge): ChallengeBrief {
  const { id, setAt, by, rules, closed } = challenge;
  // In the roster's order, since the order of finishing would be a ranking too.
  const tries = allTries(group, challenge).sort(([a], [b]) => a - b);
  return {
    id,
    setAt,
    by: by && personOf(group, by).id,
    rules,
    turns: rules.rounds,
    closed,
    playing: tries.filter(([, { game }]) => !game.outcome).map(([person]) => person),
    finished: tries.filter(([, { game }]) => game.outcome).map(([person]) => person),
  };
}

function scoresOf(group: Group, challenge: Challenge): ChallengeView["scores"] {
  const scores = [...triesOf(group, challenge)]
    .filter(([, { game }]) => game.outcome)
    .map(([person, { game, turnScores }]) => ({
      person,
      score: game.totals[0],
      turns: turnScores,
    }));
  return ranked(scores, (a, b) => a.score - b.score);
}

export function challengeView(
  group: Group,
  challenge: Challenge,
  role: Role,
  profiles: readonly string[],
): ChallengeView {
  const brief = challengeBrief(group, challenge);
  const finished = new Set(brief.finished);
  const isOver =
    challenge.closed || (finished.size > 0 && rosterOf(group).every(({ id }) => finished.has(id)));
  // Two profiles that were merged may have one each.
  const own = [...challenge.tries.values()].filter((attempt) => isHeldBy(attempt, profiles));
  const isDone = role !== "watch" && own.length > 0 && own.every(({ game }) => game.outcome);
  const seesScores = group.isClass ? role === "organiser" : isOver || isDone;
  return {
    ...brief,
    scores: seesScores ? scoresOf(group, challenge) : null,
    best: seesScores || isOver ? challenge.best : null,
  };
}

export function tryView({ person: { name }, attempt: { game, actions } }: FoundTry): TryView {
  const plain = actions.map(
    (action): Action => ("shut" in action ? { shut: action.shut } : action),
  );
  const record = { ...newRecord(game.rules, [{ name }]), actions: plain };
  return { record, finished: game.outcome !== null };
}

function trendsOf(group: Group): (person: PersonId) => ChildReport["trend"] {
  const all = group.challenges.slice(-LATEST).map((set) => [set.id, triesOf(group, set)] as const);
  return (person) =>
    all.flatMap(([challenge, tries]) => {
      const attempt = tries.get(person);
      const { rolls, rightFirstTime } = tallyTries(attempt?.actions ?? []);
      if (!attempt || rolls === 0) return [];
      return { challenge, level: levelOf(attempt.game.rules) ?? null, rolls, rightFirstTime };
    });
}

export function* classReport(group: Group, challenges: readonly Challenge[]): Steps<ClassReport> {
  yield* playing(challenges);
  const tries = challenges.map((challenge) => triesOf(group, challenge));
  const [trendOf, children, all] = [trendsOf(group), [] as ChildReport[], [] as Action[]];
  for (const { id } of rosterOf(group)) {
    const own = tries.flatMap((byPerson) => byPerson.get(id) ?? []);
    const finished = own.filter(({ game }) => game.outcome).length;
    const actions = own.flatMap((attempt) => attempt.actions);
    const level = group.ownLevels.get(id) ?? null;
    children.push({ person: id, finished, level, trend: trendOf(id), ...tallyTries(actions) });
    all.push(...actions);
    yield;
  }
  return { children, wholeClass: tallyTries(all), challenges: challenges.length };
}
