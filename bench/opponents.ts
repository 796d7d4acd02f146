import { habitOf } from "../src/bots/levels.js";
import { newGame } from "../src/library/games.js";
import { evaluate } from "../src/library/strategies.js";
import { endTurn } from "../src/rules/match.js";
import { BOT_LEVELS, type BotLevel } from "../src/rules/players.js";
import type { Game } from "../src/rules/state.js";
import { fullBox, sumOf } from "../src/rules/tiles.js";
import { analyseTurn } from "../src/solver/analysis.js";
import { boxOf } from "../src/solver/box.js";
import { evaluatePlay } from "../src/solver/evaluate.js";
import { endingsUnder } from "../src/solver/follow.js";
import { finalShares } from "../src/solver/match/stakes.js";
import { oneIn, percent, points } from "../src/text/figures.js";
import { printRow, printTitles } from "./solver/markdown.js";

/** The share of a two-seat match that `level` wins from `seat`, summed over every way that it can go. */
function shareAgainstPerfect(start: Game, level: BotLevel, seat: number): number {
  const [box, full] = [boxOf(start.rules), fullBox(start.rules.tiles)];
  const habit = level === "perfect" ? null : evaluatePlay(box, habitOf(level, start.rules), full);
  const known = new Map<string, number>();
  const shareOf = (game: Game): number => {
    if (game.outcome) return finalShares(game, game.outcome.winners)[seat];
    const key = `${game.round} ${game.seat} ${game.totals[0] - game.totals[1]}`;
    if (!known.has(key)) {
      const endings =
        (game.seat === seat && habit) || endingsUnder(box, analyseTurn(game, "win").policy, full);
      const parts = [...endings].map(
        (chance, rank) => chance && chance * shareOf(endTurn(game, box.rankOf.indexOf(rank), null)),
      );
      known.set(key, sumOf(parts));
    }
    return known.get(key) as number;
  };
  return shareOf(start);
}

export function run(): void {
  const matches = [newGame({}, 2), newGame({ format: "rounds" }, 2)];
  printTitles(
    "Level",
    "Average score",
    "Shuts the box",
    "Wins of one round",
    "Wins of three rounds",
  );
  for (const level of BOT_LEVELS) {
    const { expectedScore, shutChance } = evaluate({}, level);
    const wins = matches.map(
      (game) => sumOf([0, 1].map((seat) => shareAgainstPerfect(game, level, seat))) / 2,
    );
    printRow(
      `\`${level}\``,
      points(expectedScore),
      oneIn(shutChance, 1),
      ...wins.map((share) => percent(share)),
    );
  }
}
