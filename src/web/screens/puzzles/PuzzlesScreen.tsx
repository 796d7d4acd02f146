import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Difficulty } from "../../../coach/puzzles.js";
import { formatOf } from "../../../rules/formats/index.js";
import { PRESETS } from "../../../rules/presets.js";
import type { Rules } from "../../../rules/settings.js";
import { rulesTitle } from "../../../text/rules.js";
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

const PILES = [
  { value: "errors", label: "My errors" },
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
] as const;

/** The presets whose turns differ. The others change only how a match ends. */
const BOXES = Object.values(PRESETS).filter((rules) => formatOf(rules).isOneRound);

function RulesSelect({ rules, onChange }: { rules: Rules; onChange: (to: Rules) => void }): VNode {
  const offered = [savedGame.peek().record.rules, ...BOXES];
  const byTitle = new Map(offered.map((each) => [rulesTitle(each), each]));
  return (
    <label class="row">
      Rules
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
  const done = exercises?.filter((exercise) => !isDue(exercise)).length;
  return (
    <>
      {exercises ? (
        <Drill key={`${difficulty} ${rulesTitle(rules)}`} exercises={exercises}>
          {exercises.length === 0 ? (
            <p>These rules have no {difficulty} puzzles. Try another level.</p>
          ) : (
            <>
              <p>You have solved every {difficulty} puzzle for these rules.</p>
              <Button onClick={() => forgetSolved(exercises)}>Start again</Button>
            </>
          )}
        </Drill>
      ) : (
        <p role="status">Setting the puzzles…</p>
      )}
      <div class="row spread">
        <RulesSelect rules={rules} onChange={setRules} />
        {exercises && (
          <span class="soft">
            {done} of {exercises.length} solved
          </span>
        )}
      </div>
    </>
  );
}

function ErrorPuzzles({ errors, onMore }: { errors?: Exercise[]; onMore: () => void }): VNode {
  if (!errors) return <p role="status">Looking through your games…</p>;
  const left = errors.filter(isDue).length;
  const mayBeMore = errors.length >= ENOUGH_ERRORS;
  return (
    <>
      <Drill exercises={errors}>
        <p>
          {errors.length > 0 ? "You have put all of these right." : "No errors are waiting."} When
          you go wrong in a finished game, the position comes back here until you get it right.
        </p>
        {mayBeMore && <Button onClick={onMore}>Look for older errors</Button>}
      </Drill>
      {left > 0 && <p class="soft">{left} to put right</p>}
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
    <Page title="Puzzles">
      <div class="puzzle-piles">
        <Choice<Pile> legend="Which puzzles" options={PILES} value={pile} onChange={choose} />
      </div>
      {pile === "errors" ? (
        <ErrorPuzzles errors={errors} onMore={searchAgain} />
      ) : (
        <SolverPuzzles difficulty={pile} />
      )}
    </Page>
  );
}
