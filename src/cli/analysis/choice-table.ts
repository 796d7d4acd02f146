import type { MatchOutlook } from "../../library/matches.js";
import type { Choice } from "../../rules/state.js";
import { chips, percent, points } from "../../text/figures.js";
import { choiceLabel, valueTitle } from "../../text/hint.js";
import { colour } from "../io/colour.js";
import { table } from "../io/table.js";

type Row = Choice & MatchOutlook;

function figuresOf({
  winShare,
  expectedChips,
  expectedScore,
  shutChance,
}: Row): [string, string][] {
  const figures: [string, string][] = [
    [valueTitle({ goal: "score", unit: "points" }), points(expectedScore)],
    [valueTitle({ goal: "shut", unit: "chance" }), percent(shutChance, 2)],
  ];
  if (winShare !== undefined)
    figures.unshift([valueTitle({ goal: "win", unit: "chance" }), percent(winShare, 2)]);
  if (expectedChips !== undefined)
    figures.unshift([valueTitle({ goal: "win", unit: "chips" }), chips(expectedChips, 3)]);
  return figures;
}

/** Moves or numbers of dice, best first, each with what it leads to. */
export function choiceTable(choices: readonly Row[]): string {
  const titles = figuresOf(choices[0]).map(([title]) => ({ title, align: "right" as const }));
  return table(
    [{ title: "tiles" in choices[0] ? "Shut" : "Roll" }, ...titles],
    choices.map((choice, place) => {
      const cells = [choiceLabel(choice), ...figuresOf(choice).map(([, figure]) => figure)];
      return place === 0 ? cells.map(colour.green) : cells;
    }),
  );
}
