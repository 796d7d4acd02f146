import type { InputHTMLAttributes, VNode } from "preact";

type Input = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "aria-invalid"
  | "autocapitalize"
  | "autocomplete"
  | "class"
  | "dir"
  | "inputMode"
  | "maxLength"
  | "required"
  | "spellcheck"
>;

export interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** A line of text under its label. The other properties go to the input. */
export function TextField({ label, onChange, ...input }: FieldProps & Input): VNode {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
