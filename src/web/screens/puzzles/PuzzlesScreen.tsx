import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Difficulty } from "../../../coach/puzzles.js";
import { formatOf } from "../../../rules/formats/index.js";
import { PRESETS } from "../../../rules/presets.js";
import type { Rules } from "../../../rules/settings.js";
import { rulesTitle } from "../../../text/rules.js";
import { say, sentences } from "../../../text/say.js";
import { Button } from "../../parts/controls/Button.js";
import { Choice } from "../../parts/controls/Choice.js";
import { Page } from "../../parts/controls/Page.js";
import { savedGame } from "../../services/local-game/saved-game.js";
import { type Exercise, forgetSolved, isDue } from "../../services/storage/solved-puzzles.js";
import { inWorker } from "../../services/worker/client.js";
import { useAnswer } from "../../services/worker/use-answer.js";
import { Drill } from "./Drill.js";
import { dueErrors, ENOUGH_ERRORS } from "./own-errors.js";
import "./puzzles.css";

type Pile = Difficulty | "errors";

const PILES = ["errors", "easy", "medium", "hard"] as const;

/** The presets whose turns differ. The others change only how a match ends. */
const BOXES = Object.values(PRESETS).filter((rules) => formatOf(rules).isOneRound);

function RulesSelect({ rules, onChange }: { rules: Rules; onChange: (to: Rules) => void }): VNode {
  const offered = [savedGame.peek().record.rules, ...BOXES];
  const byTitle = new Map(offered.map((each) => [rulesTitle(each), each]));
  return (
    <label class="row">
      {say("puzzle.rulesLabel")}
      <select
        value={rulesTitle(rules)}
        onChange={(event) => onChange(byTitle.get(event.currentTarget.value) ?? rules)}
      >
        {[...byTitle.keys()].map((title) => (
          <option key={title}>{title}</option>
        ))}
      </select>
    </label>
  );
}

function SolverPuzzles({ difficulty }: { difficulty: Difficulty }): VNode {
  const [rules, setRules] = useState(savedGame.peek().record.rules);
  const puzzles = useAnswer(() => inWorker("puzzlesFor", rules), [rules]);
  const exercises = puzzles?.[difficulty].map((puzzle) => ({ puzzle, since: 0 }));
  const done = exercises?.filter((exercise) => !isDue(exercise)).length ?? 0;
  return (
    <>
      {exercises ? (
        <Drill key={`${difficulty} ${rulesTitle(rules)}`} exercises={exercises}>
          {exercises.length === 0 ? (
            <p>{say("puzzle.none", { difficulty })}</p>
          ) : (
            <>
              <p>{say("puzzle.allSolved", { difficulty })}</p>
              <Button onClick={() => forgetSolved(exercises)}>{say("puzzle.restartButton")}</Button>
            </>
          )}
        </Drill>
      ) : (
        <p role="status">{say("puzzle.loading")}</p>
      )}
      <div class="row spread">
        <RulesSelect rules={rules} onChange={setRules} />
        {exercises && (
          <span class="soft">{say("puzzle.solvedCount", { done, count: exercises.length })}</span>
        )}
      </div>
    </>
  );
}

function ErrorPuzzles({ errors, onMore }: { errors?: Exercise[]; onMore: () => void }): VNode {
  if (!errors) return <p role="status">{say("puzzle.errors.loading")}</p>;
  const left = errors.filter(isDue).length;
  const mayBeMore = errors.length >= ENOUGH_ERRORS;
  return (
    <>
      <Drill exercises={errors}>
        <p>
          {sentences(
            say(errors.length > 0 ? "puzzle.errors.allSolved" : "puzzle.errors.none"),
            say("puzzle.errors.help"),
          )}
        </p>
        {mayBeMore && <Button onClick={onMore}>{say("puzzle.errors.olderButton")}</Button>}
      </Drill>
      {left > 0 && <p class="soft">{say("puzzle.errors.left", { count: left })}</p>}
    </>
  );
}

export function PuzzlesScreen(): VNode {
  const [search, setSearch] = useState(0);
  const errors = useAnswer(dueErrors, [search]);
  const [chosen, choose] = useState<Pile>();
  const pile = chosen ?? (errors?.length === 0 ? "easy" : "errors");
  const searchAgain = (): void => {
    choose("errors");
    setSearch(search + 1);
  };
  return (
    <Page title={say("puzzle.title")}>
      <div class="puzzle-piles">
        <Choice<Pile>
          legend={say("puzzle.pileLegend")}
          options={PILES.map((value) => ({ value, label: say(`puzzle.pile.${value}`) }))}
          value={pile}
          onChange={choose}
        />
      </div>
      {pile === "errors" ? (
        <ErrorPuzzles errors={errors} onMore={searchAgain} />
      ) : (
        <SolverPuzzles difficulty={pile} />
      )}
    </Page>
  );
}
