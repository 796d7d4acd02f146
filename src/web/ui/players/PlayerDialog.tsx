import type { VNode } from "preact";
import type { PersonId } from "../../../ledger/ledger.js";
import { gamesTogether, personOf } from "../../../ledger/people.js";
import { nameKey } from "../../../rules/players.js";
import { say } from "../../../text/say.js";
import { personNamed } from "../../device/ledger/finish.js";
import { readKeptGames } from "../../device/ledger/kept-games.js";
import { history } from "../../device/ledger/stored-history.js";
import { renamePlayer } from "../../device/players/rename-player.js";
import { forgetPlayer, isNamed, knownPlayers } from "../../device/storage/known-players.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../controls/Button.js";
import { PersonDialog, type Undo } from "./PersonDialog.js";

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

function doubtAbout(one: string, other: string): { text: string } | undefined {
  const [first, second] = [one, other].map((name) => personNamed(history.ledger, name));
  const count = first && second ? gamesTogether(history.ledger, first, second) : 0;
  return count > 0 ? { text: say("players.playedTogether", { count }) } : undefined;
}

/** The dialog for a player of this device, who may not be in History yet, and so goes by name. */
export function PlayerDialog({ name, onRenamed, onClose }: PlayerDialogProps): VNode | null {
  const inHistory = useAnswer(namesInHistory, []);
  // Until History is read, a merge would look like a rename.
  if (!inHistory) return null;
  const everyone = [...knownPlayers.value.map((known) => known.name), ...inHistory];
  const others = new Map(everyone.map((each) => [nameKey(each), { id: each, name: each }]));
  others.delete(nameKey(name));
  others.delete("");

  async function save(to: string): Promise<Undo> {
    const undo = await renamePlayer(name, to);
    onRenamed?.(personNamed(history.ledger, to));
    return undo;
  }

  function forget(): void {
    forgetPlayer(name);
    onClose();
  }

  return (
    <PersonDialog
      name={name}
      others={[...others.values()]}
      help={say("players.renameHelp")}
      doubtAbout={(other) => doubtAbout(name, other.name)}
      onSave={save}
      onClose={onClose}
    >
      {knownPlayers.value.some(isNamed(name)) && (
        <Button look="quiet" onClick={forget}>
          {say("players.forgetButton")}
        </Button>
      )}
    </PersonDialog>
  );
}
