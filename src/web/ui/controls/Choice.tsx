import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Fold } from "./Fold.js";
import "./choice.css";

export interface Option<T> {
  value: T;
  label: string;
  /** A line under the label. Options that have one are laid out as cards. */
  note?: string;
  /** Stands for the note among the first few options, and beside it in the fold. */
  picture?: VNode;
  /** Why it cannot be chosen, as a sentence that makes sense by itself. */
  refusal?: string;
}

interface ChoiceProps<T> {
  legend: string;
  options: readonly Option<T>[];
  value: T | undefined;
  onChange: (value: T) => void;
  /** Explains the chosen option. */
  help?: string;
  /** The title of a fold that holds all but the first few options. */
  more?: string;
}

/** How many options show before a fold. */
export const FEW_OPTIONS = 6;

/** One of a few options, as radio buttons. */
export function Choice<T>({ legend, options, value, onChange, help, more }: ChoiceProps<T>): VNode {
  const id = useId();
  const folded = more ? options.slice(FEW_OPTIONS) : [];
  const look = options[0].note ? "options cards" : "options";
  const refusals = [...new Set(options.flatMap(({ refusal }) => refusal ?? []))];
  const radio = (option: Option<T>): VNode => (
    <label class="option" key={option.label}>
      <input
        type="radio"
        name={id}
        checked={option.value === value}
        disabled={option.refusal !== undefined && option.value !== value}
        aria-label={option.picture && option.label}
        title={option.picture && option.note}
        aria-describedby={option.refusal && `${id}-${refusals.indexOf(option.refusal)}`}
        onChange={() => onChange(option.value)}
      />
      {option.picture}
      <bdi>{option.label}</bdi> {option.note && <small>{option.note}</small>}
    </label>
  );
  return (
    <fieldset class="stack tight" aria-describedby={help ? id : undefined}>
      <legend>{legend}</legend>
      <div class={more ? "options even" : look}>
        {options.slice(0, options.length - folded.length).map(radio)}
      </div>
      {help && (
        <p id={id} class="soft">
          {help}
        </p>
      )}
      {more && folded.length > 0 && (
        <Fold look="more" title={more} startsOpen={folded.some((option) => option.value === value)}>
          <div class="options listed">{folded.map(radio)}</div>
        </Fold>
      )}
      {refusals.map((refusal, index) => (
        <p key={refusal} id={`${id}-${index}`} class="soft refusal">
          {refusal}
        </p>
      ))}
    </fieldset>
  );
}
