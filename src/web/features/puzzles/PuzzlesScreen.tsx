import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { IDEAS, type Lesson } from "../../../coach/lessons.js";
import { DIFFICULTIES, type Difficulty, type Puzzle } from "../../../coach/puzzles.js";
import { LOW } from "../../../rules/box/turn-rules.js";
import type { Rules } from "../../../rules/settings.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import type { ScreenProps } from "../../device/address.js";
import { savedGame } from "../../device/local-game/saved-game.js";
import { dueErrors, ENOUGH_ERRORS } from "../../device/own-errors.js";
import { type Exercise, forgetSolved, isDue } from "../../device/storage/solved-puzzles.js";
import { inWorker, startWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Page } from "../../ui/controls/Page.js";
import { BOX } from "../../ui/rules/editing.js";
import { Drill } from "./Drill.js";
import "./puzzles.css";

const PILES = [...DIFFICULTIES, "errors"] as const;

const PATH = [...IDEAS, ...PILES];

type Pile = (typeof PATH)[number];

function exercisesOf(puzzles: readonly Puzzle[]): Exercise[] {
  return puzzles.map((puzzle) => ({ puzzle, since: 0 }));
}

function progressWith(exercises: readonly Exercise[]): string {
  const count = exercises.length;
  return say("puzzle.solvedCount", { done: count - exercises.filter(isDue).length, count });
}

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
function PileHeading({ title, progress }: { title: string; progress?: string | false }): VNode {
  return (
    <div class="puzzle-heading row spread">
      <h2>{title}</h2>
      <span class="soft">{progress}</span>
    </div>
  );
}

function SolverPuzzles({ difficulty, rules }: { difficulty: Difficulty; rules: Rules }): VNode {
  // Two rows take seconds, so puzzles are set in a worker that keeps no hint waiting.
  const puzzles = useAnswer((unwanted) => startWorker(unwanted)("puzzlesFor", rules), [rules]);
  const exercises = puzzles && exercisesOf(puzzles[difficulty]);
  return (
    <>
      <PileHeading
        title={say(`puzzle.pile.${difficulty}`)}
        progress={exercises && progressWith(exercises)}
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
        title={say("puzzle.pile.errors")}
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

function LessonPuzzles({ lesson, onNext }: { lesson: Lesson; onNext: () => void }): VNode {
  const { idea, worth, share } = lesson;
  const exercises = exercisesOf(lesson.puzzles);
  return (
    <>
      <PileHeading title={say(`lesson.title.${idea}`)} progress={progressWith(exercises)} />
      <p>{say(`lesson.idea.${idea}`, { low: LOW })}</p>
      <p class="soft">{say("lesson.worth", { worth, share })}</p>
      <Drill key={idea} exercises={exercises}>
        <p>{say("lesson.done")}</p>
        <div class="row">
          <Button look="primary" onClick={onNext}>
            {idea === IDEAS.at(-1) ? say("review.list.puzzlesLink") : say("lesson.nextButton")}
          </Button>
          <Button onClick={() => forgetSolved(exercises)}>{say("puzzle.restartButton")}</Button>
        </div>
      </Drill>
    </>
  );
}

function Piles({ linked }: { linked?: Pile }): VNode {
  const [search, setSearch] = useState(0);
  const errors = useAnswer(dueErrors, [search]);
  const lessons = useAnswer(() => inWorker("lessons"), []);
  const [rules, setRules] = useState(savedGame.peek().record.rules);
  const [chosen, choose] = useState(linked);
  // Found once, so that a lesson stays on show when its last position is solved.
  const unfinished = useMemo(
    () => lessons?.find(({ puzzles }) => exercisesOf(puzzles).some(isDue))?.idea,
    [lessons],
  );
  const pile = chosen ?? unfinished ?? (lessons && errors && (errors[0] ? "errors" : "easy"));
  const lesson = lessons?.find(({ idea }) => idea === pile);
  const difficulty = DIFFICULTIES.find((each) => each === pile);
  const searchAgain = (): void => {
    choose("errors");
    setSearch(search + 1);
  };
  return (
    <div class="puzzles">
      <div class="puzzle stack tight">
        {lesson && (
          <LessonPuzzles
            lesson={lesson}
            onNext={() => choose(PATH[PATH.indexOf(lesson.idea) + 1])}
          />
        )}
        {!lesson && !difficulty && pile !== "errors" && (
          <p role="status">{say("puzzle.loading")}</p>
        )}
        {difficulty && <SolverPuzzles difficulty={difficulty} rules={rules} />}
        {pile === "errors" && <ErrorPuzzles errors={errors} onMore={searchAgain} />}
      </div>
      <div class="puzzle-piles card stack">
        <Choice<Pile>
          legend={say("lesson.legend")}
          options={IDEAS.map((idea, index) => ({
            value: idea,
            label: say(`lesson.title.${idea}`),
            note: lessons ? progressWith(exercisesOf(lessons[index].puzzles)) : "…",
          }))}
          value={pile}
          onChange={choose}
        />
        <Choice<Pile>
          legend={say("puzzle.title")}
          options={PILES.map((value) => ({ value, label: say(`puzzle.pile.${value}`) }))}
          value={pile}
          onChange={choose}
        />
        {difficulty && <RulesSelect rules={rules} onChange={setRules} />}
      </div>
    </div>
  );
}

/** The lessons, and then the puzzles. `rest` may name one of either. */
export function PuzzlesScreen({ rest }: ScreenProps): VNode {
  return (
    <Page title={say("puzzle.title")} wide>
      <Piles key={rest} linked={PATH.find((pile) => pile === rest)} />
    </Page>
  );
}
