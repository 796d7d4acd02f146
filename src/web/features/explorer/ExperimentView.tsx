import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Contender,
  observedAt,
  STOPS,
  type Trial,
} from "../../../coach/explore/experiment.js";
import { csvLines, csvTitles } from "../../../record/csv.js";
import { BOT_NAMES } from "../../../record/default-names.js";
import { rulesKey } from "../../../rules/presets.js";
import { points } from "../../../text/figures.js";
import { shownName } from "../../../text/player.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { grouped } from "../../../text/words.js";
import { randomWord } from "../../device/random.js";
import { downloadCsv } from "../../device/share/download-csv.js";
import { startWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { CONTENDERS, TURN_COUNTS, type ViewProps } from "./explorer-link.js";
import { RulesButton } from "./RulesButton.js";
import { ScoreChart } from "./ScoreChart.js";
import { TurnFigures } from "./TurnFigures.js";
import "./experiment.css";

const STOP_MS = 110;

function titleOf(strategy: Contender): string {
  return strategy === "score" || strategy === "shut"
    ? say("explorer.experiment.best", { goal: strategy })
    : shownName(BOT_NAMES[strategy]);
}

/** Counts up to a stop, and from the first again when the trials are new. */
function useStop(trials: Trial[] | undefined, last: number): number {
  const [shown, setShown] = useState({ trials, stop: 0 });
  const stop = trials && shown.trials === trials ? Math.min(shown.stop, last) : 0;
  useEffect(() => {
    if (!trials || stop === last) return;
    const next = matchMedia("(prefers-reduced-motion: reduce)").matches ? last : stop + 1;
    const timer = setTimeout(() => setShown({ trials, stop: next }), STOP_MS);
    return () => clearTimeout(timer);
  }, [trials, stop, last]);
  return stop;
}

function saveCsv(trials: Trial[], turns: number, seed: number): void {
  const rows = trials.flatMap(({ strategy, exact, counts }) =>
    exact.distribution.map(({ score, chance }, place) => {
      const count = counts[STOPS.indexOf(turns)][place];
      return [strategy, score, count, count / turns, chance, turns, seed];
    }),
  );
  const columns = ["strategy", "score", "count", "share", "exactChance", "turns", "seed"];
  downloadCsv("shut-the-box-experiment.csv", csvTitles(columns) + csvLines(rows));
}

function describeResult(trial: Trial, stop: number): string {
  return say("explorer.experiment.result", {
    strategy: titleOf(trial.strategy),
    observed: points(observedAt(trial, stop)?.expectedScore ?? 0),
    exact: points(trial.exact.expectedScore),
  });
}

function Figures({ trial, stop, place }: { trial: Trial; stop: number; place: number }): VNode {
  const rows = [
    [say("explorer.experiment.observed"), observedAt(trial, stop)],
    [say("explorer.experiment.exact"), trial.exact],
  ] as const;
  return (
    <table class={`table explorer-trial explorer-series-${place}`}>
      <caption class="explorer-caption">
        <span class="explorer-key" /> {titleOf(trial.strategy)}
      </caption>
      <TurnFigures rows={rows} />
    </table>
  );
}

function SetUp({ state: { rules, strategies }, onChange }: ViewProps): VNode {
  const [first, second] = strategies;
  const options = CONTENDERS.map((value) => ({ value, label: titleOf(value) }));
  const choose = (one: Contender, other?: Contender): void =>
    onChange({ strategies: other ? [one, other] : [one] });
  return (
    <div class="card stack">
      <div class="row spread">
        <h2>{rulesTitle(rules)}</h2>
        <RulesButton rules={rules} onChange={(rules) => onChange({ rules })}>
          {say("explorer.changeRulesButton")}
        </RulesButton>
      </div>
      <div class="explorer-pair">
        <Choice
          legend={say("explorer.experiment.strategy")}
          options={options}
          value={first}
          help={first === "score" || first === "shut" ? undefined : say(`guide.bot.${first}`)}
          onChange={(one) => choose(one, one === second ? first : second)}
        />
        <Choice<Contender | undefined>
          legend={say("explorer.experiment.rival")}
          options={[
            { value: undefined, label: say("explorer.experiment.noRival") },
            ...options.filter(({ value }) => value !== first),
          ]}
          value={second}
          onChange={(other) => choose(first, other)}
        />
      </div>
    </div>
  );
}

/** Simulated turns, whose scores settle on the exact chances. */
export function ExperimentView({ state, onChange }: ViewProps): VNode {
  const { rules, strategies, seed, turns } = state;
  // A worker of its own keeps no hint waiting, and keeps its solved boxes for the next dice.
  const closed = useMemo(() => new AbortController(), []);
  const run = useMemo(() => startWorker(closed.signal), []);
  useEffect(() => () => closed.abort(), []);
  const trials = useAnswer(
    () => run("runExperiment", { rules, strategies, seed }),
    [rulesKey(rules), strategies.join(), seed],
  );
  // The last chart stays, emptied, until the next arrives, so that the page does not jump.
  const last = useRef<{ trials: Trial[]; rules: typeof rules } | null>(null);
  if (trials) last.current = { trials, rules };
  const shown = last.current;
  const stop = useStop(trials, STOPS.indexOf(turns));
  const isDone = trials && turns > 0 && STOPS[stop] === turns;
  const played = say("explorer.experiment.turns", { turns: STOPS[stop] });
  const play = (count: number): void =>
    onChange({ turns: count, seed: turns > 0 && count > turns ? seed : randomWord() });
  return (
    <div class="stack">
      <div class="card stack tight">
        <div class="row spread">
          <h2>{say("explorer.experiment.playTitle")}</h2>
          <div class="explorer-counts">
            {TURN_COUNTS.map((count) => (
              <Button
                key={count}
                look={count === TURN_COUNTS[0] && turns === 0 ? "primary" : ""}
                label={say("explorer.experiment.turns", { turns: count })}
                onClick={() => play(count)}
              >
                {grouped(count)}
              </Button>
            ))}
          </div>
        </div>
        <p class="soft">{say("explorer.experiment.playNote")}</p>
        <p role="status" class="spoken-only">
          {isDone && `${played}: ${sentences(...trials.map((each) => describeResult(each, stop)))}`}
        </p>
      </div>
      {shown ? (
        <div class="explorer-results explorer-answer" aria-busy={!trials}>
          <ScoreChart
            title={played}
            scoring={shown.rules.scoring}
            series={shown.trials.map((trial) => ({
              title: titleOf(trial.strategy),
              scores: observedAt(trial, stop)?.distribution ?? [],
              exact: trial.exact.distribution,
            }))}
          />
          <div class="card stack">
            {shown.trials.map((trial, place) => (
              <Figures key={place} trial={trial} stop={stop} place={place} />
            ))}
            <Button
              unavailable={!trials || turns === 0}
              onClick={() => saveCsv(shown.trials, turns, seed)}
            >
              {say("history.backup.csvButton")}
            </Button>
          </div>
        </div>
      ) : (
        <p>{say("explorer.working")}</p>
      )}
      <SetUp state={state} onChange={onChange} />
    </div>
  );
}
