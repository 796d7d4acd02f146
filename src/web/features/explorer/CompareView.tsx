import type { ComponentChildren, VNode } from "preact";
import type { Fairness } from "../../../coach/explore/rule-figures.js";
import { PRESET_NAMES, PRESETS, presetOf, rulesKey } from "../../../rules/presets.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { describeDifferences, describeFairness } from "../../../text/explorer.js";
import { oneIn, percent, points, valueFigure } from "../../../text/figures.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { inWorker, startWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { NumberField } from "../../ui/controls/NumberField.js";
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
          {say(
            unit === "chips" ? "explorer.compare.chipsCaption" : "explorer.compare.winsCaption",
            { exact },
          )}
        </caption>
        <tbody>
          {values.map((value, seat) => (
            <tr key={seat} style={{ "--bar": barOf(value) }}>
              <th scope="row">{say("explorer.compare.seat", { seat: seat + 1 })}</th>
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
          {preset
            ? say(`guide.preset.${preset}`)
            : sentences(...describeDifferences(rules, DEFAULT_RULES))}
        </p>
      </div>
      <div>
        <h3>{say("explorer.compare.averageTitle")}</h3>
        <p class="explorer-figure">{turn ? points(turn.expectedScore) : "…"}</p>
      </div>
      <div>
        <h3>{say("explorer.compare.boxShutTitle")}</h3>
        <p class="explorer-figure">{turn ? oneIn(turn.shutChance) : "…"}</p>
        <p class="soft">
          {say("explorer.compare.shareOfTurns", {
            share: turn ? percent(turn.shutChance, 2) : "…",
          })}
        </p>
      </div>
      <div>
        <h3>{say("explorer.compare.fairTitle")}</h3>
        {fairness ? <Seats fairness={fairness} /> : <p class="soft">{say("explorer.working")}</p>}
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
          label={say("explorer.compare.playerCount")}
          value={state.players}
          range={PLAYER_RANGE}
          onChange={(players) => onChange({ players })}
        />
        <Button
          unavailable={state.others.length === MOST_OTHERS}
          onClick={() => setColumns([...columns, PRESETS[unused[0]]])}
        >
          {say("explorer.compare.addButton")}
        </Button>
      </div>
      <ul class="explorer-compare" aria-label={say("explorer.compare.listLabel")}>
        {columns.map((rules, place) => (
          <Column key={place} rules={rules} players={state.players}>
            <RulesButton
              label={say("explorer.compare.changeLabel", { rules: rulesTitle(rules) })}
              rules={rules}
              onChange={(edited) =>
                setColumns(columns.map((old, index) => (index === place ? edited : old)))
              }
            >
              {say("explorer.compare.changeButton")}
            </RulesButton>
            <Button
              look="quiet"
              label={say("explorer.compare.removeLabel", { rules: rulesTitle(rules) })}
              destroys
              unavailable={columns.length === 2}
              onClick={() => setColumns(columns.filter((_, index) => index !== place))}
            >
              <Icon name="close" />
            </Button>
          </Column>
        ))}
      </ul>
      <p class="soft">{say("explorer.compare.note")}</p>
    </>
  );
}
