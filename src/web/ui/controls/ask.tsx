import { render } from "preact";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";

interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
  /** Nothing can bring it back. */
  forGood?: boolean;
}

/** Asks before something is lost. Closing the dialog means no. */
export function ask({ title, text, yes, no, forGood }: Question): Promise<boolean> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (agreed: boolean): void => {
      render(null, host);
      host.remove();
      resolve(agreed);
    };
    render(
      <Dialog title={title} onClose={() => answer(false)}>
        <p>{text}</p>
        <div class="row">
          <Button look={forGood ? "danger" : "primary"} onClick={() => answer(true)}>
            {yes}
          </Button>
          <Button onClick={() => answer(false)}>{no}</Button>
        </div>
      </Dialog>,
      host,
    );
  });
}
