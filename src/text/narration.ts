import type { Roll } from "../rules/box/dice.js";
import { doFacesMatter } from "../rules/box/moves.js";
import { onlyAdds, totalsOf } from "../rules/box/operations.js";
import { sumOf, type Tiles, totalOn } from "../rules/box/tiles.js";
import { formatOf } from "../rules/formats/index.js";
import type { Rules } from "../rules/settings.js";
import type { Game, Turn } from "../rules/state.js";
import { aboutPlayer } from "./player.js";
import type { FormatMessage } from "./rules.js";
import { say, sentences } from "./say.js";
import { scoreText } from "./score.js";
import { tileList, tileSum } from "./tiles.js";
import { listOf } from "./words.js";

export function turnTitle(name: string): string {
  return say("narration.turnTitle", aboutPlayer(name));
}

/** A heading that is read out among sentences, and so must end like one. */
export function titleAsSentence(title: string): string {
  return /\p{Sentence_Terminal}$/u.test(title)
    ? title
    : say("narration.titleAsSentence", { title });
}

/** Where the match stands: "Round 2 of 5", "Round 3, out at 45". Empty for a single round. */
export function roundTitle({ rules, round }: Game): string {
  if (formatOf(rules).isOneRound) return "";
  return say(`format.${rules.format}.round` as FormatMessage<"round">, {
    round: round + 1,
    rounds: rules.rounds,
    target: scoreText(rules, rules.target),
  });
}

/** "Ada rolled 8." The faces are named too where the rules make them matter. */
export function describeRoll(rules: Rules, name: string, roll: Roll, noTotals = false): string {
  const values = { ...aboutPlayer(name), total: sumOf(roll) };
  if (roll.length === 2 && !onlyAdds(rules)) {
    const totals = listOf(totalsOf(rules, roll), "or");
    const message = noTotals || !totals ? "narration.rolledDice" : "narration.rolledTotals";
    return say(message, { ...values, faces: listOf(roll), totals });
  }
  return roll.length === 2 && doFacesMatter(rules)
    ? say("narration.rolledFaces", { ...values, faces: listOf(roll) })
    : say("narration.rolled", values);
}

export function describeShut(name: string, tiles: Tiles): string {
  return say("narration.shut", {
    ...aboutPlayer(name),
    tiles: tileList(tiles.toSorted((a, b) => a - b)),
  });
}

function whyNothingFits(rules: Rules, roll: Roll): string {
  const totals = totalsOf(rules, roll);
  const total = listOf(totals, "or");
  const isFace = rules.shut === "one" || rules.shut === "faces";
  if (totals.length === 0 && !isFace) return say("narration.deadRoll.noDifference");
  switch (rules.shut) {
    case "any":
      if (rules.rows === 2) return say("narration.deadRoll.noSetInReach", { total: totals[0] });
      return say("narration.deadRoll.noSet", { total });
    case "two":
      if (rules.rows === 2) return say("narration.deadRoll.noPairInReach", { total: totals[0] });
      return say("narration.deadRoll.noPair", { total });
    case "dice":
      return new Set(roll).size === 2
        ? say("narration.deadRoll.noTileNorFaces", { total, faces: listOf(roll) })
        : say("narration.deadRoll.noTile", { tiles: total });
    case "one":
    case "faces":
      return say("narration.deadRoll.noTile", {
        tiles: listOf([...new Set([...roll, ...totals])], "or"),
      });
  }
}

/** The values of a message that says how open tiles make a score. A sum is written out: "2 + 4 = 6". */
export function aboutScore(
  rules: Rules,
  known: Tiles | null,
  score: number,
): { scoring: string; score: string; count: number; tiles: string } {
  const open = known ?? [];
  const isPlain = open.length < (rules.scoring === "count" ? 1 : 2);
  const isDoubled = rules.rows === 2 && rules.scoring === "sum" && score !== totalOn(open);
  const scoring = isPlain ? "plain" : isDoubled ? "rows" : rules.scoring;
  const figure = scoreText(rules, score);
  const written = scoring === "sum" ? `${tileSum(open)} = ${figure}` : figure;
  return { scoring, score: written, count: open.length, tiles: tileList(open) };
}

/** Why a turn ended, and how its score came about. `gap` goes between the two. */
export function describeTurnEnd(rules: Rules, name: string, turn: Turn, gap?: string): string {
  const player = aboutPlayer(name);
  if (turn.score === 0) return say("narration.shutTheBox", player);
  const score = say("narration.scores", { ...player, ...aboutScore(rules, turn.open, turn.score) });
  if (!turn.deadRoll) return score;
  const why = sentences(
    describeRoll(rules, name, turn.deadRoll, true),
    whyNothingFits(rules, turn.deadRoll),
  );
  return gap ? why + gap + score : sentences(why, score);
}
