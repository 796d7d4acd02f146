// What a roll asks of a learner, and the words that lead them to each answer.
import type { Roll } from "../../../rules/box/dice.js";
import { canShutFaces } from "../../../rules/box/moves.js";
import { onlyAdds } from "../../../rules/box/operations.js";
import { legalMoves } from "../../../rules/game.js";
import { answerTo, type Fact, factOf } from "../../../rules/levels.js";
import type { Game } from "../../../rules/state.js";
import { factName } from "../../../text/levels.js";
import { describeDice } from "../../../text/play.js";
import { say, sentences } from "../../../text/say.js";
import { commaList } from "../../../text/words.js";
import type { Status } from "../game/status.js";
import { countsTo } from "./Counting.js";

/** After so many wrong answers there is something to count, and after one more it is counted out. */
export const SLIPS_TO_COUNT = 2;

/**
 * Every total in turn, so that a child practises each operation and then chooses among them. A double has
 * no difference to ask for, and dice that can simply be matched need no sum.
 */
export function factsAsked(game: Game, roll: Roll): Fact[] {
  const { rules } = game;
  const isMatch = (move: readonly number[]): boolean => move.every((tile) => roll.includes(tile));
  if (canShutFaces(rules) && onlyAdds(rules) && legalMoves(game).some(isMatch)) return [];
  if (roll.length === 1) return [factOf("add", roll)];
  return rules.operations
    .map((operation) => factOf(operation, roll))
    .filter((fact) => answerTo(fact) > 0);
}

function helpWith(fact: Fact, slips: number): string {
  const [first, second] = fact.dice;
  if (slips === SLIPS_TO_COUNT) {
    if (second === undefined) return say("workItOut.count.dots");
    return fact.operation === "multiply"
      ? say("workItOut.count.multiply")
      : say(`workItOut.count.${fact.operation}`, { first, second });
  }
  return (slips - SLIPS_TO_COUNT) % 2 === 1
    ? say("workItOut.count.together", { numbers: commaList(countsTo(fact)) })
    : say("workItOut.count.answer", { total: answerTo(fact) });
}

/** One short line is all that a small phone has room for above the pad. No wrong answer leaves it as it was. */
export function askFor(
  fact: Fact,
  { rules }: Game,
  roll: Roll,
  { found = 0, slips = 0 }: { found?: number; slips?: number },
): Status {
  const [first, second] = roll;
  const isDots = second === undefined || onlyAdds(rules);
  let question = say("workItOut.askFact", { fact: factName(fact) });
  if (second === undefined) question = say("workItOut.askDots");
  else if (isDots) question = say("workItOut.askSum", { first, second });
  const dice = second === undefined && describeDice(roll);

  if (slips === 0) {
    return { line: sentences(found > 0 && say("workItOut.yes"), question), spoken: dice || "" };
  }
  const line =
    slips >= SLIPS_TO_COUNT
      ? helpWith(fact, slips)
      : say(isDots ? "workItOut.wrongSum" : "workItOut.notQuite");
  // The dice alone do not say which sum is meant.
  const isShown = !isDots && slips <= SLIPS_TO_COUNT;
  return isShown
    ? { line: `${line}\n${question}`, spoken: "" }
    : { line, spoken: sentences(question, dice) };
}
