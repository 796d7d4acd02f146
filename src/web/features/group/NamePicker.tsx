import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GroupView } from "../../../group/api.js";
import type { PersonId } from "../../../ledger/ledger.js";
import type { PersonView } from "../../../ledger/views.js";
import { nameKey } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { isRefusal } from "../../device/group/client.js";
import { Button } from "../../ui/controls/Button.js";
import { Form } from "../../ui/controls/Form.js";
import { TextField } from "../../ui/controls/TextField.js";
import { nameHolders, pickPerson } from "./joining.js";
import { SurnameDoubt } from "./names/NameList.js";
import { newcomersIn } from "./names/newcomers.js";
import { type InGroup, pathTo } from "./session.js";

/** The name that someone who types this would join under, and whether it is taken. */
function ownName(
  typed: string,
  view: GroupView,
): { name: string; holder?: PersonView; doubtful?: string[] } {
  const holders = nameHolders(view);
  const holderOf = (name: string): PersonView | undefined =>
    holders.find((person) => nameKey(person.name) === nameKey(name));
  if (!view.isClass) return { name: typed, holder: holderOf(typed) };
  const { names, namesakes, doubtful } = newcomersIn(
    typed,
    true,
    holders.map(({ name }) => name),
  );
  if (namesakes.length === 0) return { name: names[0] ?? "", doubtful };
  return { name: namesakes[0].free, holder: holderOf(namesakes[0].taken) };
}

function Newcomer({ group, onPick }: InGroup & { onPick: (person: PersonId) => void }): VNode {
  const { view } = group;
  const [typed, setTyped] = useState("");
  const { name, holder, doubtful = [] } = ownName(typed, view);
  async function add(): Promise<void> {
    try {
      const body = { names: [name], areNew: true };
      onPick((await group.change("POST api/group/people", { body })).people[0]);
    } catch (error) {
      // Somebody was quicker. The view has caught up, so the form says so.
      if (!isRefusal(error, "name-taken")) throw error;
    }
  }
  const isAsTyped = !name || nameKey(name) === nameKey(typed);
  return (
    <Form
      button={
        isAsTyped
          ? say("group.pick.joinButton")
          : say("group.pick.joinAsButton", { name: shownName(name) })
      }
      unavailable={holder && isAsTyped}
      onSubmit={add}
    >
      <TextField
        required
        label={say(view.isClass ? "group.pick.firstName" : "group.pick.name")}
        value={typed}
        onChange={setTyped}
      />
      <SurnameDoubt names={doubtful} />
      {holder && (
        <>
          <p role="status">{say("group.pick.taken", { name: shownName(holder.name) })}</p>
          <Button onClick={() => onPick(holder.id)}>
            {say("group.pick.sameButton", { name: shownName(group.nameOf(holder.id)) })}
          </Button>
        </>
      )}
    </Form>
  );
}

export function NamePicker({ group }: InGroup): VNode {
  const { view, roster } = group;
  // The form stays as it is while others join.
  const [isFolded] = useState(roster.length > 0);
  const pick = (person: PersonId): void => pickPerson(view.id, person);
  const newcomer = <Newcomer group={group} onPick={pick} />;
  return (
    <section class="card stack">
      <h2>{say("group.pick.title")}</h2>
      {!isFolded && newcomer}
      {roster.length > 0 && (
        <div class="group-names">
          {roster.map(({ id, name }) => (
            <Button key={id} onClick={() => pick(id)}>
              {shownName(name)}
            </Button>
          ))}
        </div>
      )}
      {isFolded && (
        <details>
          <summary>{say("group.pick.newFold")}</summary>
          {newcomer}
        </details>
      )}
    </section>
  );
}

/** Lets someone else take over the device, or an organiser become a player. */
export function NameButton({ group }: InGroup): VNode | null {
  const { me, view, isOrganiser } = group;
  if (view.isClass && isOrganiser) return null;
  function pickAgain(): void {
    pickPerson(view.id, null);
    navigate(pathTo(group, "name"));
  }
  return (
    <Button look="quiet" onClick={pickAgain}>
      {me ? say("group.pick.notMe", { name: shownName(me.name) }) : say("group.pick.button")}
    </Button>
  );
}
