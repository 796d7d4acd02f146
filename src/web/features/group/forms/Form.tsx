import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../../text/say.js";
import { attempt } from "../../../device/notices.js";
import { Button } from "../../../ui/controls/Button.js";

interface FormProps {
  button: string;
  look?: string;
  unavailable?: boolean;
  /** What it throws is shown in the form, which keeps what was typed. */
  onSubmit: () => Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({
  button,
  look = "primary",
  unavailable,
  onSubmit,
  children,
}: FormProps): VNode {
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
        {error}
      </p>
      <Button look={look} unavailable={isBusy || unavailable}>
        {button}
      </Button>
    </form>
  );
}

/** For a change that needs no form. */
export function tryChange<T>(work: () => Promise<T>): Promise<T | undefined> {
  return attempt(say("group.notDone"), work);
}
