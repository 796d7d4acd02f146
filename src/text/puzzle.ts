import type { Hint } from "../coach/hint.js";
import type { Puzzle } from "../coach/puzzles.js";
import { YOU } from "../record/default-names.js";
import { onlyAdds } from "../rules/box/operations.js";
import { formatOf } from "../rules/formats/index.js";
import { boxOf, seatsToPlay } from "../rules/match.js";
import type { Game } from "../rules/state.js";
import { aboutChoice, aboutGap, describeAdvice, describeReason } from "./hint.js";
import { describeRoll, roundTitle, titleAsSentence, turnTitle } from "./narration.js";
import { aboutPlayer, shownName } from "./player.js";
import { describeRule } from "./rules.js";
import { rulesTitle } from "./rules-title.js";
import { say, sentences } from "./say.js";
import { scoreText, standingColumn } from "./score.js";
import { tileList } from "./tiles.js";
import { listOf } from "./words.js";

/** What a player needs to know of the match to play for the win. */
function describeMatch(game: Game, names: readonly string[]): string {
  const { rules, totals, roundScores, out } = game;
  const format = formatOf(rules);
  const byRound = format.decidedBy(game) === "scores" || format.standing.unit !== "total";
  const scores = names.flatMap((name, seat) => {
    const score = byRound ? roundScores[seat] : totals[seat];
    if (score === null || out[seat]) return [];
    return say("puzzle.playerAndScore", { name: shownName(name), score: scoreText(rules, score) });
  });
  const count = roundScores.filter((score, seat) => score === null && !out[seat]).length - 1;
  const standing = standingColumn(game);
  const standings = names.map((name, seat) =>
    say("puzzle.playerAndScore", { name: shownName(name), score: standing?.cells[seat] ?? "" }),
  );
  const underWay = seatsToPlay(game).filter((seat) => game.boxes && seat !== game.seat);
  return sentences(
    roundTitle(game) && titleAsSentence(roundTitle(game)),
    scores.length > 0 &&
      say(byRound ? "puzzle.scores" : "puzzle.totals", { scores: listOf(scores) }),
    standing &&
      !format.pot &&
      say("puzzle.standings", { unit: format.standing.unit, standings: listOf(standings) }),
    ...underWay.map((seat) =>
      say("puzzle.rivalBox", { ...aboutPlayer(names[seat]), tiles: tileList(boxOf(game, seat)) }),
    ),
    count > underWay.length && say("puzzle.toCome", { count }),
    say(format.pot ? "puzzle.aim.pot" : "puzzle.aim.win"),
  );
}

/** A puzzle's aim and its unusual rules; and for an error from a game, whose it was. */
export function describeSetting({ game, goal }: Puzzle, names?: readonly string[]): string {
  const { rules } = game;
  return sentences(
    names && say("puzzle.fromGame", { rules: rulesTitle(rules) }),
    names && titleAsSentence(turnTitle(names[game.seat])),
    goal === "win" && names ? describeMatch(game, names) : say("puzzle.aim.score"),
    rules.shut !== "any" && describeRule("shut", rules),
    !onlyAdds(rules) && describeRule("operations", rules),
    (rules.scoring !== "sum" || rules.rows === 2) && describeRule("scoring", rules),
    rules.rows === 2 && rules.backTiles === "same-roll" && describeRule("backTiles", rules),
  );
}

export function describeQuestion({ rules, roll }: Game): string {
  return roll
    ? sentences(describeRoll(rules, YOU, roll), say("puzzle.whichTiles"))
    : say("play.howManyDice");
}

/** The answer explained, to someone who gave the choice at `chosen`. */
export function describeAnswer(hint: Hint, chosen: number): string {
  const { cost } = hint.choices[chosen];
  return sentences(
    cost === 0 && chosen > 0 && say("puzzle.asGood", aboutChoice(hint.choices[0])),
    describeAdvice(hint),
    describeReason(hint),
    cost > 0 && say("puzzle.cost", aboutGap(cost, hint)),
  );
}
