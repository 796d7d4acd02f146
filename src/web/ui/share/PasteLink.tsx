import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { typedAddress } from "../../device/share/typed-address.js";
import { Button } from "../controls/Button.js";
import { TextField } from "../controls/TextField.js";

/** An installed app has no address bar, and on an iPhone a tapped link opens in Safari instead. */
export function PasteLink({ note }: { note?: string }): VNode {
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  function open(event: Event): void {
    event.preventDefault();
    const address = typedAddress(typed);
    setWrong(!address);
    if (address) navigate(address);
  }
  return (
    <form class="card stack tight" onSubmit={open}>
      {note && <p>{note}</p>}
      <div class="field-row">
        <TextField
          label={say("devices.codeLabel")}
          dir="ltr"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onChange={setTyped}
        />
        <Button look={note && "primary"}>{say("devices.open")}</Button>
      </div>
      <p class="error" role="alert">
        {isWrong && say("devices.notCode")}
      </p>
    </form>
  );
}
