// What each key may see of a challenge. The seed is in none of it, and wrong tries only in the report.

import type { Person, PersonId, Role } from "../../ledger/ledger.js";
import { findPerson, personOf, rosterOf } from "../../ledger/people.js";
import { ranked } from "../../ledger/standings.js";
import { newRecord } from "../../record/record.js";
import { tallyTries } from "../../record/tries.js";
import type { Action } from "../../rules/state.js";
import type { ChallengeBrief, ChallengeView, ClassReport, TryView } from "../api.js";
import { newTry, triesOf } from "../challenge.js";
import type { Challenge, Group } from "../state.js";

const LATEST = 20;

export function latestChallenges(group: Group): Challenge[] {
  return group.challenges.slice(-LATEST).reverse();
}

export function challengeBrief(group: Group, challenge: Challenge): ChallengeBrief {
  const { id, setAt, by, rules, closed } = challenge;
  // In the roster's order, since the order of finishing would be a ranking too.
  const tries = [...triesOf(group, challenge)].sort(([a], [b]) => a - b);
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
  person: PersonId | undefined,
): ChallengeView {
  const brief = challengeBrief(group, challenge);
  const hasFinished = (someone?: Person): boolean => brief.finished.includes(someone?.id ?? 0);
  const isDone = challenge.closed || (role !== "watch" && hasFinished(findPerson(group, person)));
  const isTeacher = group.isClass && role === "organiser";
  const seesScores = group.isClass ? isTeacher : isDone || role === "watch";
  // Anyone may yet join and play, so to a member "all have finished" reveals nothing.
  const isWatchedOut =
    role === "watch" && brief.finished.length > 0 && rosterOf(group).every(hasFinished);
  return {
    ...brief,
    scores: seesScores ? scoresOf(group, challenge) : null,
    best: isDone || isTeacher || isWatchedOut ? challenge.best : null,
  };
}

/**
 * Anyone can give another's name, so a finished try goes only to whoever `hasJustPlayed` it, and to
 * a teacher. Outside a class, closing the challenge shows it to all.
 */
export function tryView(
  group: Group,
  challenge: Challenge,
  { id, name }: Person,
  role: Role,
  hasJustPlayed: boolean,
): TryView {
  const { game, actions } = triesOf(group, challenge).get(id) ?? newTry(challenge.rules);
  const finished = game.outcome !== null;
  const seesAll = group.isClass ? role === "organiser" : challenge.closed;
  const isPrivate = finished && !hasJustPlayed && !seesAll;
  const plain = actions.map(
    (action): Action => ("shut" in action ? { shut: action.shut } : action),
  );
  const record = { ...newRecord(challenge.rules, [{ name }]), actions: plain };
  return { record: isPrivate ? null : record, finished };
}

export function classReport(group: Group, challenges: readonly Challenge[]): ClassReport {
  const tries = challenges.map((challenge) => triesOf(group, challenge));
  const children = rosterOf(group).map(({ id }) => {
    const own = tries.flatMap((byPerson) => byPerson.get(id) ?? []);
    const finished = own.filter(({ game }) => game.outcome).length;
    return { person: id, finished, actions: own.flatMap(({ actions }) => actions) };
  });
  return {
    children: children.map(({ actions, ...child }) => ({ ...child, ...tallyTries(actions) })),
    wholeClass: tallyTries(children.flatMap(({ actions }) => actions)),
    challenges: challenges.length,
  };
}
