// Small pictures of a box and of an ending, drawn from the rules. The words beside them say the same.

import type { VNode } from "preact";
import { layoutOf } from "../../../rules/box/layouts.js";
import { legalSets } from "../../../rules/box/moves.js";
import { onlyAdds, SIGNS } from "../../../rules/box/operations.js";
import { BACK, numberOn, setOf, tilesOf } from "../../../rules/box/tiles.js";
import { formatOf, ruleApplies } from "../../../rules/formats/index.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { scoreText } from "../../../text/score.js";
import { PIPS } from "../box/pips.js";
import "./pictures.css";

/** What lies on the baize: a die, a tile by its number, or a sign. */
type Piece = { die: number } | number | string;

const ROLL = [2, 5] as const;
const [LOW_DIE, HIGH_DIE] = ROLL.map((die) => ({ die }));

/** A case of the rule that most sets this box apart. */
function piecesOf(rules: Rules): Piece[] {
  const layout = layoutOf(rules);
  const dice = [LOW_DIE, HIGH_DIE];
  if (rules.rows === 2 || rules.pass === "roll") return dice;
  if (!onlyAdds(rules))
    return [LOW_DIE, rules.operations.map((operation) => SIGNS[operation]).join("/"), HIGH_DIE];
  if (rules.shut === "faces") return [HIGH_DIE, "=", HIGH_DIE.die];
  if (rules.shut !== "any") {
    const moves = legalSets(rules, layout.all, ROLL).map(tilesOf);
    const [longest] = moves.sort((a, b) => b.length - a.length || b[0] - a[0]);
    return [...dice, "=", ...longest];
  }
  if (rules.scoring !== "sum") return [2, 4, "=", scoreText(rules, layout.score(setOf([2, 4])))];
  if (rules.tiles !== DEFAULT_RULES.tiles) return [1, " … ", rules.tiles];
  return rules.oneDie === "automatic" ? [HIGH_DIE] : dice;
}

function widthOf(piece: Piece): number {
  return typeof piece === "string" ? 3 + 8 * piece.length : 18;
}

function drawPiece(piece: Piece): VNode {
  if (typeof piece === "string") return <text class="chalk">{piece}</text>;
  const isTile = typeof piece === "number";
  return (
    <>
      <rect class={isTile ? "maple" : "ivory"} x="-8" y="-8" width="16" height="16" rx="2.5" />
      {isTile ? (
        <text font-size="12">{piece}</text>
      ) : (
        <path class="dots" d={PIPS[piece.die - 1]} transform="translate(-8 -8) scale(.16)" />
      )}
    </>
  );
}

export function BoxPicture({ rules }: { rules: Rules }): VNode {
  const layout = layoutOf(rules);
  const open = tilesOf(layout.start);
  const isSquare = rules.pass === "roll";
  const step = (isSquare ? 72 : 90) / rules.tiles;
  const pieces = piecesOf(rules);
  const edge = (count: number): number =>
    pieces.slice(0, count).reduce<number>((sum, piece) => sum + widthOf(piece), 0);
  const middle = isSquare && rules.rows === 1 ? 27 : 26 + 6 * rules.rows;
  return (
    <svg class="rules-picture" viewBox="0 0 96 50" aria-hidden="true">
      <rect class="baize" x="1.5" y="1.5" width="93" height="47" rx="3" />
      {isSquare && <path class="other-rows" d="M12.5 43.5h72M6.5 11v29M89.5 11v29" />}
      {layout.tiles.map((tile) => {
        const isBack = tile > BACK;
        const column = isBack ? rules.tiles - numberOn(tile) : tile - 1;
        const x = 48 + (column + 0.5 - rules.tiles / 2) * step;
        const y = rules.rows === 2 && !isBack ? 22 : 9.5;
        const isOpen = open.includes(tile);
        return (
          <g key={tile} transform={`translate(${x} ${y})`}>
            <rect
              class={isOpen ? "maple" : "lying"}
              x={0.5 - step / 2}
              y={isOpen ? -6 : 3}
              width={step - 1}
              height={isOpen ? 12 : 7}
              rx="1"
            />
            {isOpen && <text font-size={Math.min(9, step * 0.85)}>{numberOn(tile)}</text>}
          </g>
        );
      })}
      {pieces.map((piece, index) => {
        const x = 48 + (edge(index) + edge(index + 1) - edge(pieces.length)) / 2;
        return (
          <g key={index} transform={`translate(${x} ${middle})`}>
            {drawPiece(piece)}
          </g>
        );
      })}
    </svg>
  );
}

/** The number that ends the match. */
function figureOf(rules: Rules): string {
  if (ruleApplies("target", rules)) return scoreText(rules, rules.target);
  if (formatOf(rules).standing.unit === "wins") return `${rules.rounds} / ${2 * rules.rounds - 1}`;
  return `× ${ruleApplies("rounds", rules) ? rules.rounds : 1}`;
}

export function EndingPicture({ rules }: { rules: Rules }): VNode {
  const figure = figureOf(rules);
  return (
    <svg class="rules-picture" viewBox="0 0 96 32" aria-hidden="true">
      <rect class="blackboard" x="1.5" y="1.5" width="93" height="29" rx="3" />
      <path class="emblem" d={formatOf(rules).emblem} transform="translate(15 6)" />
      <text class="chalk" x="63" y="16" style={{ fontSize: Math.min(17, 95 / figure.length) }}>
        {figure}
      </text>
    </svg>
  );
}
