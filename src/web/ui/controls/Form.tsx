import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { plainDigits } from "../../../record/digits.js";
import { Button } from "./Button.js";
import { TextField } from "./TextField.js";

interface FormProps {
  button: string;
  look?: string;
  unavailable?: boolean;
  warning?: string;
  /** What it throws is shown in the form, which keeps what was typed. */
  onSubmit: () => Promise<unknown>;
  children?: ComponentChildren;
}

export function Form(props: FormProps): VNode {
  const { button, look = "primary", unavailable, onSubmit, children } = props;
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    if (isBusy || unavailable) return;
    setBusy(true);
    setError("");
    onSubmit()
      .catch((cause: Error) => setError(cause.message))
      .finally(() => setBusy(false));
  }
  return (
    <form class="stack tight" onSubmit={submit}>
      {children}
      <p class="error" role="alert">
        {error || props.warning}
      </p>
      <Button look={look} unavailable={isBusy || unavailable}>
        {button}
      </Button>
    </form>
  );
}

interface CodeFormProps {
  label: string;
  button: string;
  isValid?: (typed: string) => boolean;
  onSubmit: (typed: string) => Promise<void>;
}

/** Asks for a PIN or a code, which may be typed in any script’s digits. */
export function CodeForm({ label, button, isValid = () => true, onSubmit }: CodeFormProps): VNode {
  const [text, setText] = useState("");
  const typed = plainDigits(text).trim().toLowerCase();
  return (
    <Form button={button} unavailable={!isValid(typed)} onSubmit={() => onSubmit(typed)}>
      <TextField
        required
        dir="ltr"
        inputMode="numeric"
        label={label}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}
