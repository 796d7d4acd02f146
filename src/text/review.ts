import type { Grade } from "../coach/grade.js";
import type { Measure } from "../coach/hint.js";
import type { PlayerReview, Review, ReviewStep } from "../coach/review.js";
import type { Rules } from "../rules/settings.js";
import type { Action, Game } from "../rules/state.js";
import type { Unit } from "../solver/goal.js";
import { points } from "./figures.js";
import {
  aboutChoice,
  aboutGap,
  describeReason,
  gapFigure,
  isTiny,
  kindOf,
  valueTitle,
} from "./hint.js";
import {
  describeRoll,
  describeShut,
  describeTurnEnd,
  titleAsSentence,
  turnTitle,
} from "./narration.js";
import { describeOutcome } from "./outcome.js";
import { aboutPlayer } from "./player.js";
import { diceOf, summarisePlay } from "./recap.js";
import { say, sentences } from "./say.js";
import { scoreText } from "./score.js";
import { listOf } from "./words.js";

/** Luck with its sign. More is always better, in points too. */
export function luckFigure(luck: number, unit: Unit): string {
  const figure = gapFigure(luck, unit);
  if (luck === 0 || isTiny(luck, unit)) return figure;
  return say(luck > 0 ? "review.plus" : "review.minus", { figure });
}

/** What a review's figures count. */
export function describeMeasure(measure: Measure): string {
  return say(`review.measure.${kindOf(measure)}`);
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
  const { turns, errors } = player;
  if (turns === 0) return say("review.play.noTurn");
  const rival = luckierWinner(review, seat, game);
  const weightier = didErrorsMatterMore(player)
    ? "review.play.judgementMattered"
    : "review.play.luckMattered";
  return sentences(
    summarisePlay(player, review.yardstick),
    errors > 0 && say(weightier),
    rival !== undefined && say("review.play.beatenByLuck", aboutPlayer(names[rival])),
  );
}

/** For goal `score`, the sum that leads from best play's average to the points scored. */
export function describeSplit({ startValue, luck, cost }: PlayerReview, rules: Rules): string {
  return say("review.split", {
    expected: points(-startValue),
    dice: luck > 0 ? "good" : luck < 0 ? "bad" : "even",
    luck: points(Math.abs(luck)),
    cost: points(cost),
    scored: scoreText(rules, Math.abs(Math.round(startValue + luck - cost))),
  });
}

/** Who used hints, or nothing if nobody did. */
export function describeHintUse({ players }: Review, names: readonly string[]): string {
  const users = players.flatMap(({ hints }, seat) =>
    hints > 0 ? say("review.hintsListItem", { ...aboutPlayer(names[seat]), hints }) : [],
  );
  return users.length > 0 ? say("review.hintsUsed", { list: listOf(users) }) : "";
}

/** The verdict on a decision: the better choice, why, and what the error cost. */
export function describeDecision({ advice, grade, cost, chosen }: ReviewStep): string {
  if (grade === "forced") return say("review.decision.forced");
  const reason = describeReason(advice);
  if (grade === "tied") return reason;
  const best = aboutChoice(advice.choices[0]);
  if (grade === "best") return chosen === 0 ? reason : say("review.decision.asGood", best);
  return sentences(
    say("review.decision.better", best),
    reason,
    say("review.decision.cost", aboutGap(cost, advice)),
  );
}

/** What a roll was worth. */
export function describeLuck(luck: number, measure: Measure): string {
  if (luck === 0) return say("review.roll.even");
  return say(luck > 0 ? "review.roll.gained" : "review.roll.lost", aboutGap(luck, measure));
}

/** How a match ended, or that it has not. */
export function describeStanding(game: Game, names: readonly string[]): string {
  if (!game.outcome)
    return sentences(say("review.unfinished"), titleAsSentence(turnTitle(names[game.seat])));
  const { headline, detail } = describeOutcome(game, names);
  return sentences(titleAsSentence(headline), detail);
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
  const { unit, exact } = measure;
  return unit === "chance"
    ? valueTitle(measure, exact)
    : say(`review.graph.title.${unit}`, { exact });
}

export function gradeTitle(grade: Grade): string {
  return say(`review.grade.${grade}`);
}
