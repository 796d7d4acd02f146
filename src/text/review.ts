import type { Grade } from "../coach/grade.js";
import type { Measure } from "../coach/hint.js";
import type { PlayerReview, Review, ReviewStep } from "../coach/review.js";
import type { Action, Game } from "../rules/state.js";
import type { Unit } from "../solver/goal.js";
import { points } from "./figures.js";
import { choiceWords, describeReason, gapFigure, valueTitle } from "./hint.js";
import { describeRoll, describeShut, describeTurnEnd, turnTitle } from "./narration.js";
import { describeOutcome } from "./outcome.js";
import { aboutPlayer, YOU } from "./player.js";
import { say, sentences } from "./say.js";
import { grouped, listOf } from "./words.js";

export const GRADE_TITLES: Record<Grade, string> = {
  forced: "Forced",
  tied: "No difference",
  best: "Best",
  slip: "Slip",
  mistake: "Mistake",
  blunder: "Blunder",
};

/** Luck within this share of the yardstick is called ordinary. */
const ORDINARY_LUCK = 0.15;

/** Luck with its sign. More is always better, in points too. */
export function luckFigure(luck: number, unit: Unit): string {
  const size = gapFigure(luck, unit);
  return luck === 0 || size.startsWith("<") ? size : `${luck > 0 ? "+" : "−"}${size}`;
}

/** The size of a change in words: "1.25 points", "3.1% in winning chances". */
export function gapWords(gap: number, { goal, unit, exact }: Measure): string {
  const figure = gapFigure(gap, unit).replace("<", "under ");
  const noun = unit === "chance" ? `in ${goal === "win" ? "winning" : "shutting"} chances` : unit;
  return `${exact || figure.startsWith("under") ? "" : "about "}${figure} ${noun}`;
}

/** What a review's figures count. */
export function describeMeasure({ goal, unit }: Measure): string {
  if (unit === "points") return "Judged by the lowest score, in points.";
  if (unit === "chips") return "Judged by the chips to be won in each round.";
  return `Judged by the chance of ${goal === "win" ? "winning" : "shutting the box"}.`;
}

function diceOf({ luck }: PlayerReview, yardstick: number): "ordinary" | "lucky" | "unlucky" {
  if (Math.abs(luck) <= ORDINARY_LUCK * yardstick) return "ordinary";
  return luck > 0 ? "lucky" : "unlucky";
}

function didErrorsMatterMore({ luck, cost }: PlayerReview): boolean {
  return cost > Math.abs(luck);
}

/** The winner whose luck explains a defeat, where the loser's own dice and errors do not. */
function luckierWinner(
  { players, yardstick }: Review,
  seat: number,
  game: Game,
): number | undefined {
  const [player, winners] = [players[seat], game.outcome?.winners ?? []];
  const isOwnDoing = diceOf(player, yardstick) === "unlucky" || didErrorsMatterMore(player);
  if (winners.includes(seat) || isOwnDoing) return undefined;
  return winners.find(
    (rival) => diceOf(players[rival], yardstick) === "lucky" && players[rival].luck > player.luck,
  );
}

/** A player's game in plain words: "Unlucky dice, and 2 errors in 5 decisions." */
export function describePlay(
  review: Review,
  seat: number,
  game: Game,
  names: readonly string[],
): string {
  const player = review.players[seat];
  const { turns, decisions, errors } = player;
  if (turns === 0) return say("review.play.noTurn");
  const rival = luckierWinner(review, seat, game);
  const weightier = didErrorsMatterMore(player)
    ? "review.play.judgementMattered"
    : "review.play.luckMattered";
  return sentences(
    say("review.play.summary", { dice: diceOf(player, review.yardstick), decisions, errors }),
    errors > 0 && say(weightier),
    rival !== undefined && say("review.play.beatenByLuck", aboutPlayer(names[rival])),
  );
}

/** For goal `score`, the sum that leads from best play's average to the points scored. */
export function describeSplit({ startValue, luck, cost }: PlayerReview): string {
  const dice = `${luck > 0 ? "−" : "+"} ${points(Math.abs(luck))} of ${luck < 0 ? "bad" : "good"} luck`;
  const scored = grouped(Math.abs(Math.round(startValue + luck - cost)));
  return `${points(-startValue)} expected ${dice} + ${points(cost)} of errors = ${scored}`;
}

/** Who used hints, or nothing if nobody did. */
export function describeHintUse({ players }: Review, names: readonly string[]): string {
  const users = players.flatMap(({ hints }, seat) =>
    hints > 0 ? [`${names[seat] === YOU ? "you" : names[seat]} saw ${grouped(hints)}`] : [],
  );
  return users.length > 0 ? `Hints were used in this game: ${listOf(users)}.` : "";
}

/** The verdict on a decision: the better choice, why, and what the error cost. */
export function describeDecision({ advice, grade, cost, chosen }: ReviewStep): string {
  if (grade === "forced") return "There was no choice.";
  const reason = describeReason(advice);
  if (grade === "tied") return reason;
  if (grade === "best") {
    return chosen === 0 ? reason : `As good as ${choiceWords(advice.choices[0])}.`;
  }
  const better = `Better was ${choiceWords(advice.choices[0])}.`;
  return `${better} ${reason} The choice cost ${gapWords(cost, advice)}.`;
}

/** What a roll was worth. */
export function describeLuck(luck: number, measure: Measure): string {
  if (luck === 0) return "The roll changed nothing.";
  return `The roll ${luck > 0 ? "gained" : "lost"} ${gapWords(luck, measure)}.`;
}

/** How a match ended, or that it has not. */
export function describeStanding(game: Game, names: readonly string[]): string {
  if (!game.outcome) return `Unfinished. ${turnTitle(names[game.seat])}.`;
  const { headline, detail } = describeOutcome(game, names);
  return `${headline.endsWith("!") ? headline : `${headline}.`} ${detail}`.trimEnd();
}

/** What an action was, and how it ended the turn if it did. */
export function describeAction(before: Game, action: Action, after: Game, name: string): string {
  if (after.endedTurn) return describeTurnEnd(before.rules, name, after.endedTurn);
  return "shut" in action
    ? describeShut(name, action.shut)
    : describeRoll(before.rules, name, after.roll ?? []);
}

/** The heading of the graph of prospects. */
export function prospectTitle(measure: Measure): string {
  if (measure.unit === "chance")
    return `${valueTitle(measure)}${measure.exact ? "" : " (estimate)"}`;
  if (measure.unit === "points") return "Expected final score";
  return `Expected chips${measure.exact ? "" : " (estimate)"}`;
}
