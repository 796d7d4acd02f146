import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { lastTableSetUp } from "../../device/online/visits.js";

/** The name that this device plays under, remembered from table to table. */
export function NameField(): VNode {
  return (
    <label class="field">
      <span class="label">{say("online.yourName")}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="nickname"
        required
        maxLength={400}
        value={lastTableSetUp.value.name}
        onInput={({ currentTarget: { value: name } }) =>
          lastTableSetUp.update((latest) => ({ ...latest, name }))
        }
      />
    </label>
  );
}
