import { type Review, type ReviewStep, reviewGame } from "../../coach/review.js";
import { publicReview } from "../../library/review.js";
import { type GameRecord, replayRecord } from "../../record/record.js";
import { typedTiles } from "../../record/typed-lists.js";
import type { Game } from "../../rules/state.js";
import { parseChoice } from "../../rules/unchecked.js";
import { GOALS } from "../../solver/goal.js";
import { choiceLabel, estimateNote, gapFigure } from "../../text/hint.js";
import { unwrap } from "../../text/problems.js";
import {
  describeDecision,
  describeHintUse,
  describeMeasure,
  describePlay,
  describeSplit,
  gradeTitle,
  luckFigure,
} from "../../text/review.js";
import { rulesTitle } from "../../text/rules-title.js";
import { say } from "../../text/say.js";
import { tileList } from "../../text/tiles.js";
import { listOf } from "../../text/words.js";
import { colour } from "../io/colour.js";
import { prose, thinking } from "../io/prose.js";
import { readRecordFile } from "../io/record-file.js";
import { printableNames, resultLine } from "../io/score-sheet.js";
import { type Column, table } from "../io/table.js";

interface ReviewFlags {
  readonly goal?: string;
  readonly all?: boolean;
  readonly json?: boolean;
}

type Names = readonly string[];

const left = (...titles: string[]): Column[] => titles.map((title) => ({ title }));
const right = (...titles: string[]): Column[] => titles.map((title) => ({ title, align: "right" }));

function summaryTable({ players, unit }: Review, names: Names): string {
  return table(
    [...left("Player"), ...right("Luck", "Cost of errors", "Errors", "Decisions")],
    players.map(({ turns, luck, cost, errors, decisions }, seat) => [
      names[seat],
      turns === 0 && luck === 0 ? "–" : luckFigure(luck, unit),
      turns === 0 && decisions === 0 ? "–" : gapFigure(cost, unit),
      String(errors),
      String(decisions),
    ]),
  );
}

function playerLines(review: Review, game: Game, names: Names): string {
  const byAction = new Map(review.steps.map((step) => [step.action, step]));
  const rollLine = (title: string, action: number | null): string[] => {
    const step = byAction.get(action ?? -1);
    if (!step) return [];
    const where = `action ${step.action + 1}, with ${typedTiles(step.open)} open`;
    const luck = luckFigure(step.luck ?? 0, review.unit);
    return [`  ${title} roll: ${listOf(step.roll)} at ${where} (${luck})`];
  };
  return review.players
    .flatMap((player, seat) => [
      prose(`${colour.bold(names[seat])}: ${describePlay(review, seat, game, names)}`),
      ...(review.unit === "points" && player.turns > 0
        ? [`  ${describeSplit(player, game.rules)}`]
        : []),
      ...rollLine("Luckiest", player.luckiest),
      ...rollLine("Unluckiest", player.unluckiest),
    ])
    .join("\n");
}

function errorLines(step: ReviewStep, names: Names): string {
  const made = step.advice.choices[step.chosen];
  const choice = "tiles" in made ? tileList(made.tiles) : choiceLabel(made).toLowerCase();
  const deed =
    step.luck === null ? `shut ${choice} after rolling ${listOf(step.roll)}` : `rolled ${choice}`;
  const title = colour.red(`${gradeTitle(step.grade)} at action ${step.action + 1}`);
  const heading = `${title}: ${names[step.seat]} ${deed}, with ${typedTiles(step.open)} open.`;
  return `${prose(heading)}\n${prose(describeDecision(step), "  ")}`;
}

function stepTable({ steps, unit }: Review, names: Names): string {
  const row = (step: ReviewStep): string[] => {
    const { advice, luck, cost, grade } = step;
    const play =
      luck === null
        ? `shut ${choiceLabel(advice.choices[step.chosen])}`
        : `roll ${step.roll.join(" ")}`;
    const verdict = luck !== null && grade === "forced" ? "" : gradeTitle(grade);
    return [
      String(step.action + 1),
      names[step.seat],
      typedTiles(step.open),
      play,
      luck === null ? "" : luckFigure(luck, unit),
      cost > 0 ? gapFigure(cost, unit) : "",
      `${verdict}${step.hinted ? " (hint)" : ""}`.trim(),
    ];
  };
  return table(
    [...right("#"), ...left("Player", "Open", "Play"), ...right("Luck", "Cost"), ...left("Grade")],
    steps.map(row),
  );
}

function asText(record: GameRecord, review: Review, all: boolean): string {
  const names = printableNames(record);
  const game = unwrap(replayRecord(record));
  const lines = (...texts: (string | false)[]): string => texts.filter(Boolean).join("\n");
  const sections = [
    lines(
      prose(`${colour.bold(rulesTitle(record.rules))}: ${resultLine(game, names)}`),
      Boolean(record.totalsOnly) && say("sheet.totalsOnly"),
      describeMeasure(review),
      !review.exact && estimateNote(),
      describeHintUse(review, names),
    ),
    playerLines(review, game, names),
    summaryTable(review, names),
    review.steps.flatMap((step) => (step.cost > 0 ? errorLines(step, names) : [])).join("\n"),
    all && stepTable(review, names),
  ];
  return sections.filter(Boolean).join("\n\n");
}

export async function reviewCommand(file: string, flags: ReviewFlags): Promise<void> {
  const goal = unwrap(parseChoice("--goal", GOALS, flags.goal ?? "win"));
  const record = await readRecordFile(file);
  const judged = thinking((onProgress) => reviewGame(record, goal, onProgress));
  const all = flags.all === true;
  if (flags.json)
    console.log(JSON.stringify(all ? publicReview(judged) : { ...judged, steps: undefined }));
  else console.log(asText(record, judged, all));
}
