import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey, parseNewName } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { notify } from "../../device/notices.js";
import { renamePlayer } from "../../device/players/rename-player.js";
import { forgetPlayer, isNamed, knownPlayers } from "../../device/storage/known-players.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import "./player-dialog.css";

interface PlayerDialogProps {
  name: string;
  /** People whom the device may not remember, but who can be merged with too. */
  others?: readonly string[];
  /** The end of the latest game to rename, in case it was dated by a clock that runs ahead. */
  lastPlayed?: number;
  /** Told of the new name. */
  onRenamed?: (name: string) => void;
  onClose: () => void;
}

/** Renames a person. Giving them another's name merges the two. */
export function PlayerDialog(props: PlayerDialogProps): VNode {
  const { name, others = [], lastPlayed = 0, onRenamed, onClose } = props;
  const [typed, setTyped] = useState(name);
  const everyone = [...others, ...knownPlayers.value.map((known) => known.name)];
  const partners = new Map(everyone.map((each) => [nameKey(each), each]));
  partners.delete(nameKey(name));
  partners.delete("");
  const partner = partners.get(nameKey(typed));
  const checked = parseNewName(partner ?? typed);

  function save(event: Event): void {
    event.preventDefault();
    if (!checked.ok) return;
    onClose();
    const to = checked.value;
    if (to === name) return;
    const undo = renamePlayer({ from: name, to, at: Math.max(Date.now(), lastPlayed) });
    onRenamed?.(to);
    notify({
      text: say("players.renamed", { from: shownName(name), to: shownName(to) }),
      action: { label: say("players.undoButton"), run: undo },
    });
  }

  function forget(): void {
    forgetPlayer(name);
    onClose();
  }

  return (
    <Dialog title={say("players.title")} onClose={onClose}>
      <form class="player-form stack" noValidate onSubmit={save}>
        <label>
          <span class="label">{say("players.nameLabel", { name: shownName(name) })}</span>
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-invalid={!checked.ok}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {partners.size > 0 && (
          <label>
            <span class="label">{say("players.mergeLabel")}</span>
            <select
              value={partner ?? ""}
              onChange={(event) => setTyped(event.currentTarget.value || name)}
            >
              <option value="">{say("players.nobodyElse")}</option>
              {[...partners.values()].map((other) => (
                <option key={other} value={other}>
                  {shownName(other)}
                </option>
              ))}
            </select>
          </label>
        )}
        <p role="status" class={checked.ok ? "soft" : "error"}>
          {!checked.ok && sayProblem(checked.error)}
          {checked.ok &&
            (partner
              ? say("players.mergeHelp", { from: shownName(name), to: shownName(partner) })
              : say("players.renameHelp"))}
        </p>
        <div class="row spread">
          <Button look="primary" unavailable={!checked.ok}>
            {say(partner ? "players.mergeButton" : "players.saveButton")}
          </Button>
          {knownPlayers.value.some(isNamed(name)) && (
            <Button look="quiet" onClick={forget}>
              {say("players.forgetButton")}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
