import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { FACES } from "../../../rules/box/dice.js";
import { allowedDice } from "../../../rules/box/moves.js";
import { setOf } from "../../../rules/box/tiles.js";
import { choiceLabel } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { Die } from "../../ui/box/Die.js";
import { Choice } from "../../ui/controls/Choice.js";
import type { ViewProps } from "./explorer-link.js";
import "../../ui/controls/choice.css";

interface FacePickerProps {
  label: string;
  value: number;
  onChange: (face: number) => void;
}

function FacePicker({ label, value, onChange }: FacePickerProps): VNode {
  const name = useId();
  return (
    <div class="explorer-faces" role="radiogroup" aria-label={label}>
      {FACES.map((face) => (
        <label key={face} class="option">
          <input
            type="radio"
            name={name}
            aria-label={String(face)}
            checked={face === value}
            onChange={() => onChange(face)}
          />
          <Die face={face} />
        </label>
      ))}
    </div>
  );
}

export function RollPicker({ state: { rules, open, roll }, onChange }: ViewProps): VNode {
  const counts = allowedDice(rules, setOf(open)).map((dice) => ({
    value: dice as number,
    label: choiceLabel({ dice }),
  }));
  return (
    <div class="stack tight">
      <Choice
        legend={say("explorer.roll.legend")}
        options={[{ value: 0, label: say("explorer.roll.notYet") }, ...counts]}
        value={roll?.length ?? 0}
        onChange={(count) =>
          onChange({ roll: count === 0 ? null : [...(roll ?? []), 1, 2].slice(0, count) })
        }
      />
      {roll?.map((face, die) => (
        <FacePicker
          key={die}
          label={die === 0 ? say("explorer.roll.firstDie") : say("explorer.roll.secondDie")}
          value={face}
          onChange={(picked) =>
            onChange({ roll: roll.map((old, index) => (index === die ? picked : old)) })
          }
        />
      ))}
    </div>
  );
}
