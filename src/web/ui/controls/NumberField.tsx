import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { plainDigits } from "../../../record/digits.js";
import { isWholeIn } from "../../../rules/unchecked.js";
import { say } from "../../../text/say.js";
import { Button } from "./Button.js";
import { Icon } from "./Icon.js";
import "./number-field.css";

interface NumberFieldProps {
  label: string;
  value: number;
  range: readonly [number, number];
  onChange: (value: number) => void;
}

const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

function numberIn(typed: string): number {
  return Number(/^\s*(\d+)\s*$/.exec(plainDigits(typed))?.[1]);
}

/** A whole number that can be typed or stepped. It reports only values within its range. */
export function NumberField({ label, value, range, onChange }: NumberFieldProps): VNode {
  const [min, max] = range;
  const id = useId();
  const [typed, setTyped] = useState(String(value));
  useEffect(() => setTyped(String(value)), [value]);
  const valid = isWholeIn(numberIn(typed), min, max);
  const step = (by: number, icon: "plus" | "minus"): VNode => (
    <Button
      label={say(by > 0 ? "controls.oneMore" : "controls.oneFewer", { label })}
      unavailable={!isWholeIn(value + by, min, max)}
      onClick={() => onChange(value + by)}
    >
      <Icon name={icon} />
    </Button>
  );
  return (
    <div class="number-field row spread">
      <label class="label" for={id}>
        {label}
      </label>
      <div class="row">
        {step(-1, "minus")}
        <input
          id={id}
          // A number input drops the digits of some keyboards.
          type="text"
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={value}
          ref={(input) =>
            input?.setCustomValidity(valid ? "" : say("controls.outOfRange", { min, max }))
          }
          onKeyDown={({ key }) =>
            isWholeIn(value + ARROW_STEPS[key], min, max) && onChange(value + ARROW_STEPS[key])
          }
          value={typed}
          style={{ "--digits": String(max).length }}
          aria-invalid={!valid}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            const number = numberIn(currentTarget.value);
            if (isWholeIn(number, min, max)) onChange(number);
          }}
        />
        {step(1, "plus")}
      </div>
      {!valid && (
        <p class="error" role="alert">
          {say("controls.outOfRange", { min, max })}
        </p>
      )}
    </div>
  );
}
