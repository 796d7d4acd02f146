import type { ComponentChildren, VNode } from "preact";
import type { Fairness } from "../../../coach/explore/rule-figures.js";
import { PRESET_NAMES, PRESETS, presetOf, rulesKey } from "../../../rules/presets.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { describeDifferences, describeFairness } from "../../../text/explorer.js";
import { oneIn, percent, points, valueFigure } from "../../../text/figures.js";
import { PRESET_LINES } from "../../../text/rule-guide.js";
import { rulesTitle } from "../../../text/rules.js";
import { Button } from "../../parts/controls/Button.js";
import { Icon } from "../../parts/controls/Icon.js";
import { NumberField } from "../../parts/controls/NumberField.js";
import { inWorker } from "../../services/worker/client.js";
import { startWorker } from "../../services/worker/start.js";
import { useAnswer } from "../../services/worker/use-answer.js";
import { MOST_OTHERS, PLAYER_RANGE, type ViewProps } from "./explorer-link.js";
import { RulesButton } from "./RulesButton.js";
import "./compare.css";

function Seats({ fairness }: { fairness: Fairness }): VNode {
  const { values, unit, exact } = fairness;
  const most = Math.max(...values);
  const barOf = (value: number): string => `${unit === "chance" ? (100 * value) / most : 0}%`;
  return (
    <>
      <p>{describeFairness(fairness)}</p>
      <table class="explorer-seats">
        <caption class="soft">
          {unit === "chips" ? "Chips a round" : "Share of wins"}, {exact ? "exact" : "estimated"}
        </caption>
        <tbody>
          {values.map((value, seat) => (
            <tr key={seat} style={{ "--bar": barOf(value) }}>
              <th scope="row">Seat {seat + 1}</th>
              <td>
                {!exact && "≈ "}
                {valueFigure(value, unit)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

interface ColumnProps {
  rules: Rules;
  players: number;
  children: ComponentChildren;
}

function Column({ rules, players, children }: ColumnProps): VNode {
  const key = rulesKey(rules);
  const turn = useAnswer(() => inWorker("turnFigures", rules), [key]);
  // Seats can take seconds, so they have a worker that ends when they are no longer wanted.
  const fairness = useAnswer(
    (unwanted) => startWorker(unwanted)("seatFairness", rules, players),
    [key, players],
  );
  const preset = presetOf(rules);
  return (
    <li class="card explorer-column" aria-busy={!turn || !fairness}>
      <div>
        <h2>{rulesTitle(rules)}</h2>
        <p class="soft">
          {preset ? PRESET_LINES[preset] : describeDifferences(rules, DEFAULT_RULES).join(" ")}
        </p>
      </div>
      <div>
        <h3>Average score</h3>
        <p class="explorer-figure">{turn ? points(turn.expectedScore) : "…"}</p>
      </div>
      <div>
        <h3>Box shut</h3>
        <p class="explorer-figure">{turn ? oneIn(turn.shutChance) : "…"}</p>
        <p class="soft">{turn ? percent(turn.shutChance, 2) : "…"} of turns</p>
      </div>
      <div>
        <h3>Is it fair?</h3>
        {fairness ? <Seats fairness={fairness} /> : <p class="soft">Working it out…</p>}
      </div>
      <div class="explorer-actions">{children}</div>
    </li>
  );
}

export function CompareView({ state, onChange }: ViewProps): VNode {
  const columns = [state.rules, ...state.others];
  const setColumns = ([rules, ...others]: Rules[]): void => onChange({ rules, others });
  const unused = PRESET_NAMES.filter((name) => !columns.some((rules) => presetOf(rules) === name));
  return (
    <>
      <div class="explorer-compare-bar row spread">
        <NumberField
          label="Players"
          value={state.players}
          range={PLAYER_RANGE}
          onChange={(players) => onChange({ players })}
        />
        <Button
          unavailable={state.others.length === MOST_OTHERS}
          onClick={() => setColumns([...columns, PRESETS[unused[0]]])}
        >
          Add rules
        </Button>
      </div>
      <ul class="explorer-compare" aria-label="Rules side by side">
        {columns.map((rules, place) => (
          <Column key={place} rules={rules} players={state.players}>
            <RulesButton
              label={`Change ${rulesTitle(rules)}`}
              rules={rules}
              onChange={(edited) =>
                setColumns(columns.map((old, index) => (index === place ? edited : old)))
              }
            >
              Change
            </RulesButton>
            <Button
              look="quiet"
              label={`Remove ${rulesTitle(rules)}`}
              unavailable={columns.length === 2}
              onClick={() => setColumns(columns.filter((_, index) => index !== place))}
            >
              <Icon name="close" />
            </Button>
          </Column>
        ))}
      </ul>
      <p class="soft">
        Averages and shut boxes are exact, for a turn played for the lowest score. For the seats,
        everyone plays to win, and seat 1 starts. A match too large to solve is estimated.
      </p>
    </>
  );
}
