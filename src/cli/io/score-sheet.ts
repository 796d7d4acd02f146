import type { Progress } from "../../record/progress.js";
import type { GameRecord } from "../../record/record.js";
import { typedTiles } from "../../record/typed-lists.js";
import { sumOf } from "../../rules/box/tiles.js";
import { seatsOf } from "../../rules/formats/format.js";
import { formatOf } from "../../rules/formats/index.js";
import { boxOf } from "../../rules/match.js";
import type { Rules } from "../../rules/settings.js";
import type { Game } from "../../rules/state.js";
import { isolated } from "../../text/direction.js";
import { roundTitle, turnTitle } from "../../text/narration.js";
import { describeStanding } from "../../text/review.js";
import { say } from "../../text/say.js";
import { scoreText, standingColumn, totalText } from "../../text/score.js";
import { colour } from "./colour.js";
import { plainText } from "./plain-text.js";
import { type Column, table } from "./table.js";

/** Earlier rounds are added up in one column, so that the sheet fits a terminal. */
const ROUNDS_SHOWN = 8;

/** The players' names, safe to print. */
export function printableNames(record: GameRecord): string[] {
  return record.players.map(({ name }) => isolated(plainText(name)));
}

interface SheetColumn extends Column {
  readonly cell: (seat: number) => string;
}

const scoreOrDash = (rules: Rules, score?: number | null): string =>
  typeof score === "number" ? scoreText(rules, score) : "–";

function figures(title: string, cell: (seat: number) => string): SheetColumn {
  return { title, align: "right", cell };
}

function roundColumns({ game: { rules, totals }, turns }: Progress): SheetColumn[] {
  const rounds = (turns.at(-1)?.round ?? -1) + 1;
  const folded = rounds > ROUNDS_SHOWN ? rounds - ROUNDS_SHOWN + 1 : 0;
  const shown = Array.from({ length: rounds - folded }, (): (number | undefined)[] => []);
  for (const { round, seat, score } of turns.slice(-ROUNDS_SHOWN * totals.length)) {
    if (round >= folded) shown[round - folded][seat] = score;
  }
  const columns = shown.map((scores, index) =>
    figures(`R${folded + index + 1}`, (seat) => scoreOrDash(rules, scores[seat])),
  );
  if (folded === 0) return columns;
  const earlier = (seat: number): number | null =>
    turns.some((turn) => turn.seat === seat && turn.round < folded)
      ? totals[seat] - sumOf(shown.map((scores) => scores[seat] ?? 0))
      : null;
  return [figures(`R1–${folded}`, (seat) => scoreOrDash(rules, earlier(seat))), ...columns];
}

function standing(game: Game, seat: number): string {
  if (game.totals.length > 1 && game.outcome?.winners.includes(seat)) return colour.green("winner");
  return game.out[seat] ? "out" : "";
}

/** A row for each player: the score of each round, the total, chips, and who won or is out. */
export function scoreSheet(progress: Progress): string {
  const { game, names } = progress;
  const { rules } = game;
  const ranking = standingColumn(game);
  const columns: SheetColumn[] = [
    { title: "Player", cell: (seat) => plainText(names[seat]) },
    ...(formatOf(rules).isOneRound
      ? [figures("Score", (seat) => scoreOrDash(rules, game.roundScores[seat]))]
      : [...roundColumns(progress), figures("Total", (seat) => totalText(progress, seat))]),
    ...(ranking ? [figures(ranking.title, (seat) => ranking.cells[seat])] : []),
    { title: "", cell: (seat) => standing(game, seat) },
  ];
  const rows = table(
    columns,
    names.map((_, seat) => columns.map(({ cell }) => cell(seat))),
  );
  return progress.isMadeUp ? `${rows}\n${say("sheet.totalsOnly")}` : rows;
}

/** "Ada’s turn", with the round where there are several. */
export function turnHeading(game: Game, names: readonly string[]): string {
  return [turnTitle(names[game.seat]), roundTitle(game)].filter(Boolean).join(" · ");
}

/** Who won and why, or where an unfinished match stands. */
export function resultLine(game: Game, names: readonly string[]): string {
  if (!game.outcome) return `Unfinished: ${turnHeading(game, names)}`;
  return describeStanding(game, names);
}

/** Where the dice pass after every roll: a line for each box, that of the player to act first. */
export function describeBoxes(game: Game, names: readonly string[]): string {
  const line = (seat: number): string => {
    const score = game.roundScores[seat];
    const state =
      score === null
        ? `open ${typedTiles(boxOf(game, seat))}`
        : score === 0
          ? "box shut"
          : `stuck on ${scoreText(game.rules, score)}`;
    return `${seat === game.seat ? ">" : " "} ${names[seat]}: ${state}`;
  };
  const others = seatsOf(game).filter((seat) => seat !== game.seat && !game.out[seat]);
  return [game.seat, ...others].map(line).join("\n");
}
