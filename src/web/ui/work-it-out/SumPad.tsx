import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../text/say.js";
import { formatNumber } from "../../../text/words.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../controls/Button.js";
import { lastInput, useTileKeys } from "../game/input.js";
import type { GameSource } from "../game/source.js";
import { answerSum } from "./tutor.js";
import "./work-it-out.css";

const MOST_DOTS = 6;

interface SumPadProps {
  source: GameSource;
  /** A source's own Undo, which may take back the roll itself. */
  undo: ComponentChildren;
}

/** Every total that the dice could show. It lies over the game's buttons, so nothing moves for it. */
export function SumPad({ source, undo }: SumPadProps): VNode {
  const dice = progressOf(source.record).game.roll?.length ?? 2;
  const totals = Array.from({ length: dice * (MOST_DOTS - 1) + 1 }, (_, step) => dice + step);

  // Two dice never make 1, so that key begins a number of two digits. Those of tiles 10 to 12 work too.
  const isTeen = useRef(false);
  function answer(total: number): void {
    isTeen.current = false;
    answerSum(source, total);
  }
  useTileKeys(dice * MOST_DOTS, (key) => {
    if (isTeen.current) answer(key < 10 ? 10 + key : key);
    else if (key < dice) isTeen.current = true;
    else answer(key);
  });

  const pad = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const hasLostFocus = document.activeElement?.matches("body, .controls *");
    if (lastInput() !== "pointer" && hasLostFocus)
      pad.current?.querySelector<HTMLElement>(".number")?.focus();
  }, []);

  return (
    <fieldset ref={pad} class="sum-pad" aria-label={say("workItOut.padLabel")}>
      {dice === 2 && <span class="corner">{undo}</span>}
      {totals.map((total) => (
        <Button key={total} look="number" destroys onClick={() => answer(total)}>
          {formatNumber(total, {})}
        </Button>
      ))}
      {dice === 1 && <span class="corner">{undo}</span>}
    </fieldset>
  );
}
