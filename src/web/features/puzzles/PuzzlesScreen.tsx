import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Difficulty } from "../../../coach/puzzles.js";
import type { Rules } from "../../../rules/settings.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { savedGame } from "../../device/local-game/saved-game.js";
import { dueErrors, ENOUGH_ERRORS } from "../../device/own-errors.js";
import { type Exercise, forgetSolved, isDue } from "../../device/storage/solved-puzzles.js";
import { startWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Page } from "../../ui/controls/Page.js";
import { BOX } from "../../ui/rules/editing.js";
import { Drill } from "./Drill.js";
import "./puzzles.css";

type Pile = Difficulty | "errors";

const PILES = ["easy", "medium", "hard", "errors"] as const;

function RulesSelect({ rules, onChange }: { rules: Rules; onChange: (to: Rules) => void }): VNode {
  const offered = [savedGame.peek().record.rules, ...BOX.presets];
  const byTitle = new Map(offered.map((each) => [rulesTitle(each), each]));
  return (
    <label class="row spread">
      <span class="label">{say("puzzle.rulesLabel")}</span>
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

/** Names the puzzles on show, and says how far the player is with them. */
function PileHeading({ pile, progress }: { pile: Pile; progress?: string | false }): VNode {
  return (
    <div class="puzzle-heading row spread">
      <h2>{say(`puzzle.pile.${pile}`)}</h2>
      <span class="soft">{progress}</span>
    </div>
  );
}

function SolverPuzzles({ difficulty, rules }: { difficulty: Difficulty; rules: Rules }): VNode {
  // Two rows take seconds, so puzzles are set in a worker that keeps no hint waiting.
  const puzzles = useAnswer((unwanted) => startWorker(unwanted)("puzzlesFor", rules), [rules]);
  const exercises = puzzles?.[difficulty].map((puzzle) => ({ puzzle, since: 0 }));
  const done = exercises?.filter((exercise) => !isDue(exercise)).length ?? 0;
  return (
    <>
      <PileHeading
        pile={difficulty}
        progress={exercises && say("puzzle.solvedCount", { done, count: exercises.length })}
      />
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
    </>
  );
}

function ErrorPuzzles({ errors, onMore }: { errors?: Exercise[]; onMore: () => void }): VNode {
  if (!errors) return <p role="status">{say("puzzle.errors.loading")}</p>;
  const left = errors.filter(isDue).length;
  const mayBeMore = errors.length >= ENOUGH_ERRORS;
  return (
    <>
      <PileHeading
        pile="errors"
        progress={left > 0 && say("puzzle.errors.left", { count: left })}
      />
      <Drill exercises={errors}>
        <p>
          {sentences(
            say(errors.length > 0 ? "puzzle.errors.allSolved" : "puzzle.errors.none"),
            say("puzzle.errors.help"),
          )}
        </p>
        {mayBeMore && <Button onClick={onMore}>{say("puzzle.errors.olderButton")}</Button>}
      </Drill>
    </>
  );
}

export function PuzzlesScreen(): VNode {
  const [search, setSearch] = useState(0);
  const errors = useAnswer(dueErrors, [search]);
  const [rules, setRules] = useState(savedGame.peek().record.rules);
  const [chosen, choose] = useState<Pile>();
  const pile = chosen ?? (errors?.length === 0 ? "easy" : "errors");
  const searchAgain = (): void => {
    choose("errors");
    setSearch(search + 1);
  };
  return (
    <Page title={say("puzzle.title")} wide>
      <div class="puzzles">
        <div class="puzzle stack tight">
          {pile === "errors" ? (
            <ErrorPuzzles errors={errors} onMore={searchAgain} />
          ) : (
            <SolverPuzzles difficulty={pile} rules={rules} />
          )}
        </div>
        <div class="puzzle-piles card stack">
          <Choice<Pile>
            legend={say("puzzle.pileLegend")}
            options={PILES.map((value) => ({ value, label: say(`puzzle.pile.${value}`) }))}
            value={pile}
            onChange={choose}
          />
          {pile !== "errors" && <RulesSelect rules={rules} onChange={setRules} />}
        </div>
      </div>
    </Page>
  );
}
