// The same dice for all. A try stores only its player's choices, and the seed gives the rolls.
import { choose } from "../bots/choose.js";
import type { Person, PersonId } from "../ledger/ledger.js";
import { turnsAlone } from "../ledger/one-box.js";
import { findPerson, personOf } from "../ledger/people.js";
import { legal, refuse, type Verdict } from "../ledger/refusals.js";
import type { Steps } from "../ledger/steps.js";
import { withWrongTries } from "../record/tries.js";
import { applyAction, startGame } from "../rules/game.js";
import { assertOk, ok } from "../rules/result.js";
import type { Rules } from "../rules/settings.js";
import type { Action } from "../rules/state.js";
import { rollAt } from "../table/fair-dice.js";
import type { Asked, OwnType } from "./events.js";
import { rulesFor } from "./levels.js";
import type { Challenge, Effect, Group, Handlers, Move, Try } from "./state.js";
import { NEW, NO_EFFECT } from "./state.js";

/** More than a turn can have. Stored tries depend on it, so it must never change. */
const ROLLS_A_TURN = 100;

const NO_CHALLENGE = refuse("not-found", { detail: "challenge" });

function newTry(rules: Rules): Try {
  const game = startGame(rules, 1);
  return {
    steps: [],
    actions: [],
    turnScores: [],
    game,
    rollsInTurn: 0,
    holders: [],
    isOffered: false,
  };
}

/** A try has the level of the moment of its first step, and keeps it. */
function tryFor(group: Group, challenge: Challenge, person: PersonId): Try {
  return newTry(rulesFor(group, person, challenge.rules));
}

/** Each turn has its own rolls, so a long turn does not shift the next. One die is the pair's first. */
function actionFor(seed: string, { turnScores, rollsInTurn }: Try, move: Move): Action {
  if ("shut" in move) return withWrongTries({ shut: move.shut }, move.wrongTries ?? 0, move.missed);
  return { roll: rollAt(seed, turnScores.length * ROLLS_A_TURN + rollsInTurn, move.dice) };
}

function play(seed: string, attempt: Try, move: Move): void {
  const action = actionFor(seed, attempt, move);
  attempt.game = assertOk(applyAction(attempt.game, action));
  attempt.actions.push(action);
  if ("roll" in action) attempt.rollsInTurn++;
  if (!attempt.game.endedTurn) return;
  attempt.turnScores.push(attempt.game.endedTurn.score);
  attempt.rollsInTurn = 0;
}

/** What play for the lowest score makes of these dice. It cannot see them coming either. */
export function bestScore(rules: Rules, seed: string): number {
  const attempt = newTry(rules);
  while (!attempt.game.outcome) {
    const choice = choose("perfect", attempt.game, () => 0);
    play(seed, attempt, "tiles" in choice ? { shut: choice.tiles } : choice);
  }
  return attempt.game.totals[0];
}

function playUpToDate({ seed }: Challenge, attempt: Try): void {
  for (const step of attempt.steps.slice(attempt.actions.length)) play(seed, attempt, step);
}

/** Otherwise the first look at these challenges plays all their tries in one go. */
export function* playing(challenges: readonly Challenge[]): Steps<void> {
  for (const challenge of challenges)
    for (const attempt of challenge.tries.values()) yield playUpToDate(challenge, attempt);
}

/** Each person's try, which may not have been played yet. Someone who was merged brings theirs, if the other has none. */
function countingTries(group: Group, challenge: Challenge): Map<PersonId, Try> {
  const byPerson = new Map<PersonId, Try>();
  for (const [id, attempt] of challenge.tries) {
    const person = personOf(group, id);
    if (person.removed || (person.id !== id && byPerson.has(person.id))) continue;
    byPerson.set(person.id, attempt);
  }
  return byPerson;
}

/** Each person's try, played up to date. */
export function triesOf(group: Group, challenge: Challenge): Map<PersonId, Try> {
  const byPerson = countingTries(group, challenge);
  for (const attempt of byPerson.values()) playUpToDate(challenge, attempt);
  return byPerson;
}

/** Every try that was begun. One that no longer counts is under the person who began it. */
export function allTries(group: Group, challenge: Challenge): [PersonId, Try][] {
  const counting = triesOf(group, challenge);
  return Array.from(challenge.tries, ([begunAs, attempt]) => {
    const { id } = personOf(group, begunAs);
    playUpToDate(challenge, attempt);
    return [counting.get(id) === attempt ? id : begunAs, attempt];
  });
}

export function isHeldBy({ holders }: Try, profiles: readonly string[]): boolean {
  return holders.slice(-1).some((holder) => profiles.includes(holder));
}

/** Whether these profiles have seen the dice in another try. A class's tablet serves many children. */
function isSecond(group: Group, found: FoundTry, profiles: readonly string[] = []): boolean {
  const hasHad = ({ holders }: Try): boolean => holders.some((one) => profiles.includes(one));
  return (
    !group.isClass && !hasHad(found.attempt) && [...found.challenge.tries.values()].some(hasHad)
  );
}

export interface FoundTry {
  challenge: Challenge;
  person: Person;
  /** It has no steps if it is not begun. */
  attempt: Try;
}

interface TryAddress {
  challenge: number;
  person: PersonId;
  profiles?: readonly string[];
}

/** A person's try. If `profiles` ask for it, it must be theirs, or not yet begun. */
export function findTry(group: Group, asked: TryAddress): Verdict<FoundTry> {
  const challenge = group.challenges[asked.challenge - 1];
  if (!challenge) return NO_CHALLENGE;
  const person = findPerson(group, asked.person);
  if (!person) return refuse("not-found", { detail: "person" });
  const attempt = countingTries(group, challenge).get(person.id);
  if (attempt) playUpToDate(challenge, attempt);
  if (attempt && asked.profiles && !isHeldBy(attempt, asked.profiles))
    return refuse("not-your-try");
  return ok({ challenge, person, attempt: attempt ?? tryFor(group, challenge, person.id) });
}

function storedTry(group: Group, { challenge, person }: TryAddress): Try {
  const [{ id }, set] = [personOf(group, person), group.challenges[challenge - 1]];
  return set.tries.get(id) ?? (countingTries(group, set).get(id) as Try);
}

/** The log names a profile only where it gets a try, and only by its present id. */
export function asStored(event: Asked<OwnType>): Asked<OwnType> {
  if (!("profiles" in event)) return event;
  const getsIt = event.type === "try-taken" || event.index === 0;
  return { ...event, profiles: getsIt ? event.profiles?.slice(0, 1) : undefined };
}

const STEP = {
  check(group: Group, step: Asked<"rolled" | "shut">): Verdict<Effect> {
    const found = findTry(group, step);
    if (!found.ok) return found;
    const { challenge, attempt } = found.value;
    if (isSecond(group, found.value, step.profiles)) return refuse("second-try");
    if (step.index !== attempt.steps.length || attempt.game.outcome) return NO_EFFECT;
    if (challenge.closed) return refuse("challenge-closed");
    const next = legal(applyAction(attempt.game, actionFor(challenge.seed, attempt, step)));
    return next.ok ? NEW : next;
  },
  apply(group: Group, step: Asked<"rolled" | "shut">): void {
    const challenge = group.challenges[step.challenge - 1];
    const { id } = personOf(group, step.person);
    if (step.index === 0)
      challenge.tries.set(id, { ...tryFor(group, challenge, id), holders: step.profiles ?? [] });
    const move =
      "shut" in step
        ? { shut: step.shut, wrongTries: step.wrongTries, missed: step.missed }
        : { dice: step.dice };
    storedTry(group, step)?.steps.push(move);
  },
};

export const CHALLENGES: Handlers<
  Extract<OwnType, `${"challenge" | "try"}-${string}` | "rolled" | "shut">
> = {
  "challenge-set": {
    check: (group, { role }) =>
      group.isClass && role !== "organiser" ? refuse("not-allowed") : NEW,
    apply(group, { at, by, rules, turns, seed, best }) {
      group.challenges.push({
        id: group.challenges.length + 1,
        setAt: at,
        by: findPerson(group, by)?.id ?? null,
        rules: turnsAlone(rules, turns),
        seed,
        best,
        closed: false,
        tries: new Map(),
      });
    },
  },
  "challenge-closed": {
    check(group, event) {
      const challenge = group.challenges[event.challenge - 1];
      if (!challenge) return NO_CHALLENGE;
      return challenge.closed ? NO_EFFECT : NEW;
    },
    apply(group, { challenge }) {
      group.challenges[challenge - 1].closed = true;
    },
  },
  "try-offered": {
    check(group, event) {
      const found = findTry(group, event);
      if (!found.ok) return found;
      const { steps, isOffered } = found.value.attempt;
      if (steps.length === 0) return refuse("not-found", { detail: "try" });
      return isOffered ? NO_EFFECT : NEW;
    },
    apply(group, event) {
      storedTry(group, event).isOffered = true;
    },
  },
  "try-taken": {
    check(group, { profiles = [], ...address }) {
      const found = findTry(group, address);
      if (!found.ok) return found;
      const { attempt } = found.value;
      if (attempt.steps.length === 0 || isHeldBy(attempt, profiles)) return NO_EFFECT;
      // One that has no holder must be open to its player. A finished one would open the scores to anyone.
      const isLoose = attempt.holders.length === 0 && !attempt.game.outcome;
      if (!attempt.isOffered && !isLoose) return refuse("not-your-try");
      return isSecond(group, found.value, profiles) ? refuse("second-try") : NEW;
    },
    apply(group, event) {
      const attempt = storedTry(group, event);
      attempt.holders = attempt.holders.concat(event.profiles ?? []);
      attempt.isOffered = false;
    },
  },
  rolled: STEP,
  shut: STEP,
};
