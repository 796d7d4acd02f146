import type { VNode } from "preact";
import { useId } from "preact/hooks";

export interface Option<T> {
  value: T;
  label: string;
  /** A line under the label. Options that have one are laid out as cards. */
  note?: string;
}

interface ChoiceProps<T> {
  legend: string;
  options: readonly Option<T>[];
  value: T | undefined;
  onChange: (value: T) => void;
  /** Explains the chosen option. */
  help?: string;
}

/** One of a few options, as radio buttons. */
export function Choice<T>({ legend, options, value, onChange, help }: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    <fieldset class="stack tight" aria-describedby={help ? id : undefined}>
      <legend>{legend}</legend>
      <div class={options[0].note ? "options cards" : "options"}>
        {options.map((option) => (
          <label class="option" key={option.label}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label} {option.note && <small>{option.note}</small>}
          </label>
        ))}
      </div>
      {help && (
        <p id={id} class="soft">
          {help}
        </p>
      )}
    </fieldset>
  );
}
