// The same dice for all. A try stores only its player's choices, and the seed gives the rolls.
import { choose } from "../bots/choose.js";
import type { PersonId } from "../ledger/ledger.js";
import { turnsAlone } from "../ledger/one-box.js";
import { findPerson, personOf } from "../ledger/people.js";
import { legal, refuse, type Verdict } from "../ledger/refusals.js";
import { withWrongTries } from "../record/tries.js";
import { applyAction, startGame } from "../rules/game.js";
import { assertOk } from "../rules/result.js";
import type { Rules } from "../rules/settings.js";
import type { Action } from "../rules/state.js";
import { rollAt } from "../table/fair-dice.js";
import type { Asked } from "./events.js";
import type { Challenge, Effect, Group, Handlers, Move, Try } from "./state.js";
import { NEW, NO_EFFECT } from "./state.js";

/** More than a turn can have. Stored tries depend on it, so it must never change. */
const ROLLS_A_TURN = 100;

const NO_CHALLENGE = refuse("not-found", { detail: "challenge" });

export function newTry(rules: Rules): Try {
  return { steps: [], actions: [], turnScores: [], game: startGame(rules, 1), rollsInTurn: 0 };
}

/** Each turn has its own rolls, so a long turn does not shift the next. One die is the pair's first. */
function actionFor(seed: string, { turnScores, rollsInTurn }: Try, move: Move): Action {
  if ("shut" in move) return withWrongTries({ shut: move.shut }, move.wrongTries ?? 0);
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

export function playUpToDate({ seed }: Challenge, attempt: Try): void {
  for (const step of attempt.steps.slice(attempt.actions.length)) play(seed, attempt, step);
}

/** Each person's try, played up to date. Someone who was merged brings theirs, if the other has none. */
export function triesOf(group: Group, challenge: Challenge): Map<PersonId, Try> {
  const byPerson = new Map<PersonId, Try>();
  for (const [id, attempt] of challenge.tries) {
    const person = personOf(group, id);
    if (person.removed || (person.id !== id && byPerson.has(person.id))) continue;
    playUpToDate(challenge, attempt);
    byPerson.set(person.id, attempt);
  }
  return byPerson;
}

const STEP = {
  check(group: Group, step: Asked<"rolled" | "shut">): Verdict<Effect> {
    const challenge = group.challenges[step.challenge - 1];
    if (!challenge) return NO_CHALLENGE;
    const person = findPerson(group, step.person);
    if (!person) return refuse("not-found", { detail: "person" });
    const attempt = triesOf(group, challenge).get(person.id) ?? newTry(challenge.rules);
    if (step.index !== attempt.steps.length || attempt.game.outcome) return NO_EFFECT;
    if (challenge.closed) return refuse("challenge-closed");
    const next = legal(applyAction(attempt.game, actionFor(challenge.seed, attempt, step)));
    return next.ok ? NEW : next;
  },
  apply(group: Group, step: Asked<"rolled" | "shut">): void {
    const challenge = group.challenges[step.challenge - 1];
    const { id } = personOf(group, step.person);
    if (step.index === 0) challenge.tries.set(id, newTry(challenge.rules));
    const move =
      "shut" in step ? { shut: step.shut, wrongTries: step.wrongTries } : { dice: step.dice };
    (challenge.tries.get(id) ?? triesOf(group, challenge).get(id))?.steps.push(move);
  },
};

export const CHALLENGES: Handlers<"challenge-set" | "challenge-closed" | "rolled" | "shut"> = {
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
  rolled: STEP,
  shut: STEP,
};
