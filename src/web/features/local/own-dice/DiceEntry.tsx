import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { replayRecord } from "../../../../record/record.js";
import { FACES, type Roll } from "../../../../rules/box/dice.js";
import { legalDice } from "../../../../rules/game.js";
import type { Game } from "../../../../rules/state.js";
import { say } from "../../../../text/say.js";
import { act, changeGame, rewind, savedGame } from "../../../device/local-game/saved-game.js";
import { progressOf } from "../../../device/progress.js";
import { Die } from "../../../ui/box/Die.js";
import { Button } from "../../../ui/controls/Button.js";
import { UndoButton } from "../../../ui/game/GameScreen.js";
import "./dice-entry.css";

/** The first die of a roll that is being entered, and the position in which it was. */
const entered = signal<{ game: Game; face: number } | null>(null);

function firstDieIn(game: Game): number | null {
  return entered.value?.game === game ? entered.value.face : null;
}

function clearDie(): void {
  entered.value = null;
}

function roll(faces: Roll): void {
  clearDie();
  act({ roll: faces });
}

/** Takes the faces of real dice: a tap for each die. */
export function DiceEntry({ game }: { game: Game }): VNode {
  const first = firstDieIn(game);
  const allowed = legalDice(game);

  function enter(face: number): void {
    if (first !== null) roll([first, face]);
    else if (allowed.includes(2)) entered.value = { game, face };
    else roll([face]);
  }

  let prompt = say(allowed.includes(2) ? "ownDice.tapFirst" : "ownDice.tapOnly");
  if (first !== null) prompt = say("ownDice.tapSecond", { first });
  if (game.roll) prompt = say("ownDice.pickTiles");
  return (
    <div class="dice-entry">
      <div class="prompt">
        <span aria-live="polite">{prompt}</span>
        {first !== null && allowed.includes(1) && (
          <Button look="primary" onClick={() => roll([first])}>
            {say("ownDice.oneDieButton")}
          </Button>
        )}
        {first !== null && <Button onClick={clearDie}>{say("ownDice.clearButton")}</Button>}
      </div>
      <div class="faces">
        {FACES.map((face) => (
          <Button
            key={face}
            look="quiet"
            label={say("ownDice.faceButton", { face })}
            unavailable={allowed.length === 0}
            onClick={() => enter(face)}
          >
            <Die face={face} />
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Undo for what was typed in. It takes back rolls too, since a real roll can be mistyped. */
export function StepBack(): VNode {
  const { record, picked } = savedGame.value;
  let lastEntry = -1;
  replayRecord(record, (before, _action, _after, index) => {
    if (!record.players[before.seat].bot) lastEntry = index;
  });
  if (firstDieIn(progressOf(record).game) !== null) return <UndoButton onUndo={clearDie} />;
  if (picked.length > 0) return <UndoButton onUndo={() => changeGame(() => ({ picked: [] }))} />;
  if (lastEntry < 0) return <UndoButton onUndo={null} />;
  return <UndoButton onUndo={() => rewind(lastEntry)} />;
}
