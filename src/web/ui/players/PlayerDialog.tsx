import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../ledger/ledger.js";
import { gamesTogether, personOf } from "../../../ledger/people.js";
import { nameKey, parseNewName, tidyName } from "../../../rules/players.js";
import { shownName, translatedName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { personNamed } from "../../device/ledger/finish.js";
import { readKeptGames } from "../../device/ledger/kept-games.js";
import { history } from "../../device/ledger/stored-history.js";
import { attempt, notify } from "../../device/notices.js";
import { renamePlayer } from "../../device/players/rename-player.js";
import { forgetPlayer, isNamed, knownPlayers } from "../../device/storage/known-players.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { TextField } from "../controls/TextField.js";
import "./player-dialog.css";

interface PlayerDialogProps {
  name: string;
  /** Told who they now are in History. */
  onRenamed?: (person: PersonId | undefined) => void;
  onClose: () => void;
}

async function namesInHistory(): Promise<string[]> {
  const people = new Set<PersonId>();
  for (const { game } of await readKeptGames()) {
    for (const { person } of game.seats) if (person) people.add(person);
  }
  return Array.from(people, (person) => personOf(history.ledger, person).name);
}

function countTogether(one: string, other: string): number {
  const [first, second] = [one, other].map((name) => personNamed(history.ledger, name));
  return first && second ? gamesTogether(history.ledger, first, second) : 0;
}

/** Renames a person. Giving them another's name merges the two. */
export function PlayerDialog({ name, onRenamed, onClose }: PlayerDialogProps): VNode | null {
  const [typed, setTyped] = useState(translatedName(name));
  const others = useAnswer(namesInHistory, []);
  // Until History is read, a merge would look like a rename.
  if (!others) return null;
  const everyone = [...knownPlayers.value.map((known) => known.name), ...others];
  const partners = new Map(everyone.map((each) => [nameKey(each), each]));
  partners.delete(nameKey(name));
  partners.delete("");
  const isUnchanged = tidyName(typed) === translatedName(name);
  const partner = isUnchanged
    ? undefined
    : (partners.get(nameKey(typed)) ??
      [...partners.values()].find((other) => nameKey(translatedName(other)) === nameKey(typed)));
  const together = partner ? countTogether(name, partner) : 0;
  const checked = parseNewName(partner ?? typed);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!checked.ok) return;
    onClose();
    if (isUnchanged) return;
    const to = checked.value;
    const undo = await attempt(say("history.refreshFailed"), () => renamePlayer(name, to));
    if (!undo) return;
    onRenamed?.(personNamed(history.ledger, to));
    notify({
      text: say("players.renamed", { from: shownName(name), to: shownName(to) }),
      action: {
        label: say("players.undoButton"),
        run: () => attempt(say("history.undoFailed"), undo),
      },
    });
  }

  function forget(): void {
    forgetPlayer(name);
    onClose();
  }

  return (
    <Dialog title={say("players.title")} onClose={onClose}>
      <form class="player-form stack" noValidate onSubmit={save}>
        <TextField
          label={say("players.nameLabel", { name: shownName(name) })}
          aria-invalid={!checked.ok}
          value={typed}
          onChange={setTyped}
        />
        {partners.size > 0 && (
          <label class="field">
            <span class="label">{say("players.mergeLabel")}</span>
            <select
              value={partner ?? ""}
              onChange={(event) => setTyped(translatedName(event.currentTarget.value || name))}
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
        {together > 0 && (
          <p role="alert" class="error">
            {say("players.playedTogether", { count: together })}
          </p>
        )}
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
