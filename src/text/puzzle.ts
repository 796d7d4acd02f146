import type { Hint } from "../coach/hint.js";
import type { Puzzle } from "../coach/puzzles.js";
import type { Game } from "../rules/state.js";
import { choiceWords, describeAdvice, describeReason } from "./hint.js";
import { describeRoll, roundTitle, turnTitle, YOU } from "./narration.js";
import { gapWords } from "./review.js";
import { describeRule, rulesTitle } from "./rules.js";
import { counted, grouped, listOf } from "./words.js";

/** What a player needs to know of the match to play for the win. */
function describeMatch(game: Game, names: readonly string[]): string[] {
  const { rules, totals, roundScores, out } = game;
  const byRound = rules.format === "single" || rules.format === "pot";
  const scores = names.flatMap((name, seat) => {
    const score = byRound ? roundScores[seat] : totals[seat];
    return score === null || out[seat] ? [] : `${name} ${grouped(score)}`;
  });
  const toCome = roundScores.filter((score, seat) => score === null && !out[seat]).length - 1;
  return [
    roundTitle(game) && `${roundTitle(game)}.`,
    scores.length > 0 ? `${byRound ? "Scores" : "Totals"}: ${listOf(scores)}.` : "",
    toCome > 0 ? `${counted(toCome, "player")} still to come.` : "",
    rules.format === "pot" ? "Play for the pot." : "Play to win.",
  ];
}

/** A puzzle's aim and its unusual rules; and for an error from a game, whose it was. */
export function describeSetting({ game, goal }: Puzzle, names?: readonly string[]): string {
  const { rules } = game;
  return [
    names && `From a game (${rulesTitle(rules)}). ${turnTitle(names[game.seat])}.`,
    ...(goal === "win" && names ? describeMatch(game, names) : ["Play for the lowest score."]),
    rules.shut !== "any" && describeRule("shut", rules),
    rules.scoring !== "sum" && describeRule("scoring", rules),
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeQuestion({ rules, roll }: Game): string {
  return roll ? `${describeRoll(rules, YOU, roll)} Which tiles are best?` : "One die or two?";
}

/** The answer explained, to someone who gave the choice at `chosen`. */
export function describeAnswer(hint: Hint, chosen: number): string {
  const { cost } = hint.choices[chosen];
  const answer = `${describeAdvice(hint)} ${describeReason(hint)}`;
  if (cost > 0) return `${answer} Your choice costs ${gapWords(cost, hint)}.`;
  return chosen === 0 ? answer : `It is as good as ${choiceWords(hint.choices[0])}. ${answer}`;
}
