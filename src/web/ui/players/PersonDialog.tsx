import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey, parseNewName, tidyName } from "../../../rules/players.js";
import { shownName, translatedName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { attempt, notify } from "../../device/notices.js";
import { Dialog } from "../controls/Dialog.js";
import { Form } from "../controls/Form.js";
import { TextField } from "../controls/TextField.js";

export type Undo = () => Promise<unknown>;

interface PersonDialogProps<Other> {
  name: string;
  /** Those whom they can be merged into. */
  others: readonly Other[];
  /** Stands under the fields, until a merge is chosen. */
  help: string;
  /** Why these two may not be one person. */
  doubtAbout: (other: Other) => { text: string; forbids?: boolean } | undefined;
  onSave: (name: string, into?: Other) => Promise<Undo>;
  onClose: () => void;
  /** The buttons that take them away. */
  children?: ComponentChildren;
}

/** Renames a person of History or of a group. Giving them another's name merges the two. */
export function PersonDialog<Other extends { id: number | string; name: string }>(
  props: PersonDialogProps<Other>,
): VNode {
  const { name, others, onClose } = props;
  const ownName = translatedName(name);
  // Old data can have two people of one name, so a choice from the list goes by its id.
  const [{ typed, picked }, setInput] = useState({ typed: ownName, picked: "" });
  const withId = (id: string): Other | undefined => others.find((one) => String(one.id) === id);
  const named = (shown: (name: string) => string): Other | undefined =>
    others.find((one) => nameKey(shown(one.name)) === nameKey(typed));
  const isUnchanged = tidyName(typed) === ownName;
  const partner =
    picked || isUnchanged || !nameKey(typed)
      ? withId(picked)
      : (named(String) ?? named(translatedName));
  const doubt = partner && props.doubtAbout(partner);
  const checked = parseNewName(partner?.name ?? typed);
  const names = { from: shownName(name), to: shownName(partner?.name ?? tidyName(typed)) };

  async function save(): Promise<void> {
    if (checked.ok && (partner || !isUnchanged)) {
      const undo = await props.onSave(checked.value, partner);
      const run = (): unknown => attempt(say("history.undoFailed"), undo);
      const action = { label: say("history.undoButton"), run };
      notify({ text: say("players.renamed", names), action });
    }
    onClose();
  }

  return (
    <Dialog title={say("players.title")} onClose={onClose}>
      <Form
        button={say(partner ? "players.mergeButton" : "players.saveButton")}
        unavailable={!checked.ok || doubt?.forbids}
        warning={doubt?.text}
        onSubmit={save}
      >
        <TextField
          label={say("players.nameLabel", { name: names.from })}
          aria-invalid={!checked.ok}
          value={typed}
          onChange={(typed) => setInput({ typed, picked: "" })}
        />
        {others.length > 0 && (
          <label class="field">
            <span class="label">{say("players.mergeLabel")}</span>
            <select
              value={partner?.id ?? ""}
              onChange={({ currentTarget: { value } }) =>
                setInput({ typed: translatedName(withId(value)?.name ?? name), picked: value })
              }
            >
              <option value="">{say("players.nobodyElse")}</option>
              {others.map((other) => (
                <option key={other.id} value={other.id}>
                  {shownName(other.name)}
                </option>
              ))}
            </select>
          </label>
        )}
        <p role="status" class={checked.ok ? "soft" : "error"}>
          {!checked.ok && sayProblem(checked.error)}
          {checked.ok &&
            !doubt?.forbids &&
            (partner ? say("players.mergeHelp", names) : props.help)}
        </p>
      </Form>
      {props.children}
    </Dialog>
  );
}
