import { render, type VNode } from "preact";
import { say } from "../../../text/say.js";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";

interface Question {
  title: string;
  text: string;
  yes: string;
  /** "Cancel", unless given. */
  no?: string;
  /** Nothing can bring it back. */
  forGood?: boolean;
}

/** Shows a dialog above any screen, until it gives its answer. */
export async function answerOf<T>(dialog: (answer: (value: T) => void) => VNode): Promise<T> {
  const host = document.body.appendChild(document.createElement("div"));
  const value = await new Promise<T>((answer) => render(dialog(answer), host));
  render(null, host);
  host.remove();
  return value;
}

/** Asks before something is lost. Closing the dialog means no. */
export function ask({ title, text, yes, no, forGood }: Question): Promise<boolean> {
  return answerOf<boolean>((answer) => (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="row">
        <Button look={forGood ? "danger" : "primary"} onClick={() => answer(true)}>
          {yes}
        </Button>
        <Button onClick={() => answer(false)}>{no ?? say("group.cancelButton")}</Button>
      </div>
    </Dialog>
  ));
}
