import { habitOf } from "../src/bots/levels.js";
import { newGame } from "../src/library/games.js";
import { evaluate } from "../src/library/strategies.js";
import { sumOf } from "../src/rules/box/tiles.js";
import { BOT_LEVELS, type BotLevel } from "../src/rules/players.js";
import type { Game } from "../src/rules/state.js";
import { analyseTurn } from "../src/solver/analysis.js";
import { evaluatePlay } from "../src/solver/evaluate.js";
import { modelOf } from "../src/solver/turn-model.js";
import { oneIn, percent, points } from "../src/text/figures.js";
import { printRow, printTitles } from "./markdown.js";
import { endingsOf, winShare } from "./solver/win-share.js";

function shareAgainstPerfect(start: Game, level: BotLevel, seat: number): number {
  const { rules } = start;
  const habit = level !== "perfect" && evaluatePlay(modelOf(rules), habitOf(level, rules));
  return winShare(
    start,
    seat,
    (game) => (game.seat === seat && habit) || endingsOf(analyseTurn(game, "win")),
  );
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
