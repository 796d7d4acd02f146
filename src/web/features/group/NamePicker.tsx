import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../ledger/ledger.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { Button } from "../../ui/controls/Button.js";
import { TextField } from "../../ui/controls/TextField.js";
import { Form } from "./forms/Form.js";
import { updateMembership } from "./joining.js";
import { type InGroup, pathTo } from "./session.js";

export function NamePicker({ group }: InGroup): VNode {
  const { view, roster } = group;
  const [typed, setTyped] = useState("");
  function pick(person: PersonId): void {
    updateMembership(view.id, () => ({ person }));
  }
  async function add(): Promise<void> {
    const { people } = await group.change("POST api/group/people", { body: { names: [typed] } });
    pick(people[0]);
  }
  const newcomer = (
    <Form button={say("group.pick.joinButton")} onSubmit={add}>
      <TextField
        required
        label={say(view.isClass ? "group.pick.firstName" : "group.pick.name")}
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
  return (
    <section class="card stack">
      <h2>{say("group.pick.title")}</h2>
      {roster.length === 0 ? (
        newcomer
      ) : (
        <>
          <div class="group-names">
            {roster.map(({ id, name }) => (
              <Button key={id} onClick={() => pick(id)}>
                {shownName(name)}
              </Button>
            ))}
          </div>
          <details>
            <summary>{say("group.pick.newFold")}</summary>
            {newcomer}
          </details>
        </>
      )}
    </section>
  );
}

/** Lets someone else take over the device, or an organiser become a player. */
export function NameButton({ group }: InGroup): VNode | null {
  const { me, view, isOrganiser } = group;
  if (view.isClass && isOrganiser) return null;
  function pickAgain(): void {
    updateMembership(view.id, () => ({ person: null }));
    navigate(pathTo(group, "name"));
  }
  return (
    <Button look="quiet" onClick={pickAgain}>
      {me ? say("group.pick.notMe", { name: shownName(me.name) }) : say("group.pick.button")}
    </Button>
  );
}
