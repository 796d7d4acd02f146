import { chancesFor } from "../../coach/chances.js";
import { isHelp } from "../../coach/choices.js";
import { hintFor } from "../../coach/hint.js";
import { valueFigure } from "../../text/figures.js";
import {
  choiceLabel,
  describeAdvice,
  describeChances,
  describeReason,
  estimateNote,
  gapFigure,
  valueTitle,
} from "../../text/hint.js";
import { colour } from "../io/colour.js";
import { tell } from "../io/prose.js";
import { table } from "../io/table.js";
import type { TerminalGame } from "./terminal-game.js";

export function showHint(terminal: TerminalGame): void {
  const hint = terminal.think(() => hintFor(terminal.game, terminal.preferences.goal));
  const { choices, unit } = hint;
  if ("tiles" in choices[0] && terminal.drawn) terminal.showPosition(choices[0].tiles);
  tell(`${colour.green(describeAdvice(hint))} ${describeReason(hint)}`);
  if (!isHelp(hint)) return;
  terminal.noteHint();
  const rows = choices.map((choice) => [
    choiceLabel(choice),
    valueFigure(choice.value, unit),
    choice.cost === 0 ? "best" : gapFigure(choice.cost, unit),
  ]);
  const figures = [valueTitle(hint), "Cost"].map((title) => ({ title, align: "right" as const }));
  console.log(table([{ title: "Choice" }, ...figures], rows));
  if (!hint.exact) console.log(estimateNote());
}

export function showChances(terminal: TerminalGame): void {
  const { game, preferences, names } = terminal;
  const rows = describeChances(
    terminal.think(() => chancesFor(game, preferences.goal)),
    names,
  ).map(({ label, figure }) => [label, figure]);
  console.log(table([{ title: "" }, { title: "", align: "right" }], rows));
}
