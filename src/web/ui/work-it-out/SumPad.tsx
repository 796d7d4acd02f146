import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ALL_ROLLS } from "../../../rules/box/dice.js";
import { totalBy } from "../../../rules/box/operations.js";
import type { Fact } from "../../../rules/levels.js";
import { say } from "../../../text/say.js";
import { formatNumber } from "../../../text/words.js";
import { Button } from "../controls/Button.js";
import { lastInput, useTileKeys } from "../game/input.js";
import { NUMBER_ROW } from "../game/keys.js";
import type { GameSource } from "../game/source.js";
import { answerSum } from "./tutor.js";
import "./work-it-out.css";

interface SumPadProps {
  source: GameSource;
  fact: Fact;
  /** A source's own Undo, which may take back the roll itself. */
  undo: ComponentChildren;
}

/** Every answer that a fact of this kind could have. It lies over the game's buttons, so nothing moves for it. */
export function SumPad({ source, fact, undo }: SumPadProps): VNode {
  const { operation, dice } = fact;
  const all = ALL_ROLLS[dice.length === 1 ? 1 : 2].map((roll) => totalBy(operation, roll));
  const totals = [...new Set(all)].filter(Boolean).sort((a, b) => a - b);
  const isSum = operation === "add" && dice.length === 2;

  // A digit that could begin a larger total waits for the next, unless it is the answer itself.
  const tens = useRef(0);
  function answer(total: number): void {
    tens.current = 0;
    answerSum(source, total);
  }
  useTileKeys(NUMBER_ROW.length, (key) => {
    if (tens.current && key <= 10) answer(tens.current + (key % 10));
    else if (key * 10 <= Math.max(...totals) && key !== totalBy(operation, dice))
      tens.current = key * 10;
    else answer(key);
  });

  const pad = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const hasLostFocus = document.activeElement?.matches("body, .controls *");
    if (lastInput() !== "pointer" && hasLostFocus)
      pad.current?.querySelector<HTMLElement>(".number")?.focus();
  }, [operation]);

  return (
    <fieldset
      ref={pad}
      class={isSum ? "sum-pad" : `sum-pad ${operation === "multiply" ? "products" : "few"}`}
      aria-label={say("workItOut.padLabel")}
    >
      {isSum && <span class="corner">{undo}</span>}
      {totals.map((total) => (
        <Button key={total} look="number" destroys onClick={() => answer(total)}>
          {formatNumber(total, {})}
        </Button>
      ))}
      {!isSum && undo && <span class="corner">{undo}</span>}
    </fieldset>
  );
}
