import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { placeOf } from "../../../coach/choices.js";
import type { Hint } from "../../../coach/hint.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { legalDice } from "../../../rules/game.js";
import type { Choice } from "../../../rules/state.js";
import { choiceLabel } from "../../../text/hint.js";
import { describePicked } from "../../../text/play.js";
import { describeAnswer, describeQuestion, describeSetting } from "../../../text/puzzle.js";
import { say } from "../../../text/say.js";
import { attempt } from "../../device/notices.js";
import { playSound } from "../../device/sound.js";
import type { Exercise } from "../../device/storage/solved-puzzles.js";
import { inWorker } from "../../device/worker/client.js";
import { Box } from "../../ui/box/Box.js";
import { boardOf } from "../../ui/box/board.js";
import { Button } from "../../ui/controls/Button.js";
import { useTileKeys } from "../../ui/game/input.js";
import { isWholeMove, tapTile, unusableTiles } from "../../ui/game/picking.js";
import { ShutButton } from "../../ui/game/ShutButton.js";
import { ChoiceFigures } from "../../ui/hints/ChoiceFigures.js";

interface QuestionProps {
  exercise: Exercise;
  onAnswer: (right: boolean) => void;
  onNext: () => void;
}

interface Marking {
  hint: Hint;
  chosen: number;
  right: boolean;
}

/** One puzzle on the box: the question, and once it is answered, the explanation. */
export function Question({ exercise: { puzzle, names }, onAnswer, onNext }: QuestionProps): VNode {
  const { game, goal, tempting } = puzzle;
  const [{ picked, remark }, setPick] = useState<{ picked: Tiles; remark?: string }>({
    picked: [],
  });
  const [answer, setAnswer] = useState<Choice>();
  const [marking, setMarking] = useState<Marking>();
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (marking) actions.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [marking]);

  async function mark(choice: Choice): Promise<Marking> {
    const against = await inWorker("hintFor", game, goal, choice);
    const chosen = placeOf(choice, against.choices);
    const right = against.choices[chosen].cost === 0;
    // A right answer is best explained against the choice that tempts.
    const hint = right ? await inWorker("hintFor", game, goal, tempting) : against;
    return { hint, chosen, right };
  }

  async function submit(choice: Choice): Promise<void> {
    setAnswer(choice);
    const marked = await attempt(say("notice.notWorkedOut"), () => mark(choice));
    if (!marked) return setAnswer(undefined);
    playSound(marked.right ? "chime" : "dead");
    setMarking(marked);
    onAnswer(marked.right);
  }

  function tap(tile: number): void {
    if (answer) return;
    const result = tapTile(game, picked, tile);
    if ("shut" in result) submit({ tiles: result.shut });
    else setPick(result);
  }

  useTileKeys(game.roll ? game.rules.tiles : 0, tap, game.open);

  const unusable = answer ? [] : unusableTiles(game, picked);
  const best = marking?.hint.choices[marking.right ? marking.chosen : 0];
  const isWhole = isWholeMove(game, picked);
  const picking = picked.length > 0 && describePicked(game, picked);
  return (
    <div class="stack tight">
      <p class="soft">{describeSetting(puzzle, names)}</p>
      <Box
        shape="small"
        {...boardOf(game.rules, game.open, answer && "tiles" in answer ? answer.tiles : picked)}
        roll={game.roll}
        unusable={unusable}
        marked={best && "tiles" in best ? best.tiles : []}
        tappable={answer ? [] : game.open.filter((tile) => !unusable.includes(tile))}
        onTile={game.roll ? tap : undefined}
      />
      <div class="puzzle-line" role="status">
        {marking ? (
          <p>
            <b class={marking.right ? "right" : "error"}>
              {say(marking.right ? "puzzle.right" : "puzzle.wrong")}
            </b>{" "}
            {describeAnswer(marking.hint, marking.chosen)}
          </p>
        ) : (
          <p class="puzzle-question">{remark || picking || describeQuestion(game)}</p>
        )}
      </div>
      <div ref={actions} class="puzzle-actions">
        {marking ? (
          <Button key="next" look="primary" onClick={onNext}>
            {say("puzzle.nextButton")}
          </Button>
        ) : (
          <>
            {isWhole && !answer && (
              <ShutButton tiles={picked} onShut={(tiles) => submit({ tiles })} />
            )}
            {legalDice(game).map((dice) => (
              <Button
                key={dice}
                look="primary"
                unavailable={!!answer}
                onClick={() => submit({ dice })}
              >
                {choiceLabel({ dice })}
              </Button>
            ))}
            <Button destroys unavailable={!!answer} onClick={onNext}>
              {say("puzzle.skipButton")}
            </Button>
          </>
        )}
      </div>
      {marking && <ChoiceFigures hint={marking.hint} chosen={marking.chosen} />}
    </div>
  );
}
