import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Position, PositionReport } from "../../../coach/explore/position.js";
import { layoutOf } from "../../../rules/box/layouts.js";
import { branchTitle } from "../../../text/explorer.js";
import { points } from "../../../text/figures.js";
import { describeAdvice, describeReason } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Box } from "../../ui/box/Box.js";
import { boardOf } from "../../ui/box/board.js";
import { Button } from "../../ui/controls/Button.js";
import type { ViewProps } from "./explorer-link.js";
import { flipped } from "./explorer-link.js";
import { RollPicker } from "./RollPicker.js";
import { RulesAndGoal } from "./RulesAndGoal.js";
import { ScoreChart } from "./ScoreChart.js";
import { WhyBetter } from "./WhyBetter.js";
import "./moves.css";

function verdictOn(
  { rules, open }: Position,
  report: PositionReport,
): [headline: string, detail: string] {
  if (report.kind === "choice") return [describeAdvice(report.hint), describeReason(report.hint)];
  if (open.length === 0)
    return [say("explorer.moves.boxShut"), say("explorer.moves.scoresNothing")];
  return [
    say("explorer.moves.deadRoll"),
    say("explorer.moves.turnEnds", { score: scoreText(rules, report.score) }),
  ];
}

export function MovesView({ state, onChange }: ViewProps): VNode {
  const { rules, open, roll } = state;
  const report = useAnswer(() => inWorker("explorePosition", state), [state]);
  // The last answer stays until the next arrives, so that focus and scrolling keep their place.
  const last = useRef<{ position: Position; report: PositionReport } | null>(null);
  if (report) last.current = { position: state, report };
  const shown = last.current;
  const [headline, detail] = shown
    ? verdictOn(shown.position, shown.report)
    : [say("explorer.working")];
  const best = report?.kind === "choice" ? report.hint.choices[0] : null;
  const everyTile = layoutOf(rules).tiles;
  return (
    <div class="explorer-columns">
      <div class="stack">
        <Box
          {...boardOf(rules, open)}
          shape="small"
          roll={roll}
          marked={best && "tiles" in best ? best.tiles : []}
          tappable={everyTile}
          onTile={(tile) => onChange({ open: flipped(state, tile) })}
        />
        <div class="explorer-verdict explorer-answer" role="status" aria-busy={!report}>
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        <div class="card stack">
          <div class="explorer-tap row spread">
            <p class="soft">{say("explorer.moves.tapTiles")}</p>
            <Button
              unavailable={open.length === everyTile.length}
              onClick={() => onChange({ open: everyTile })}
            >
              {say("explorer.moves.openAllButton")}
            </Button>
          </div>
          <RollPicker state={state} onChange={onChange} />
          <RulesAndGoal state={state} onChange={onChange} />
        </div>
      </div>
      {shown?.report.kind === "choice" && (
        <div class="stack explorer-answer" aria-busy={!report}>
          <WhyBetter
            {...shown.report}
            rules={shown.position.rules}
            versus={state.versus}
            onVersus={(versus) => onChange({ versus })}
          />
          <ScoreChart
            title={say("explorer.chart.title")}
            scoring={shown.position.rules.scoring}
            series={shown.report.branches.map((branch) => ({
              title: branchTitle(branch),
              note: say("explorer.chart.averageNote", {
                score: points(branch.choice.expectedScore),
              }),
              scores: branch.scores,
            }))}
          />
        </div>
      )}
    </div>
  );
}
