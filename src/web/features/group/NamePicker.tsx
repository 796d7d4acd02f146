import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../ledger/ledger.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { lastTableSetUp } from "../../device/online/visits.js";
import { Button } from "../../ui/controls/Button.js";
import { Form } from "./forms/Form.js";
import { TextField } from "./forms/fields.js";
import { updateMembership } from "./joining.js";
import { pathTo } from "./paths.js";
import type { InGroup } from "./session.js";

export function NamePicker({ group }: InGroup): VNode {
  const { view, roster } = group;
  const [typed, setTyped] = useState("");
  function pick(person: PersonId, name: string): void {
    updateMembership(view.id, { person });
    // At an online table, a result reaches a person by the name that they sit down under.
    if (!view.isClass)
      lastTableSetUp.update((latest) => (latest.name ? latest : { ...latest, name }));
  }
  async function add(): Promise<void> {
    const { people } = await group.change("POST api/group/people", { body: { names: [typed] } });
    pick(people[0], typed);
  }
  const newcomer = (
    <Form button={say("group.pick.joinButton")} onSubmit={add}>
      <TextField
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
              <Button key={id} onClick={() => pick(id, name)}>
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
    updateMembership(view.id, { person: null });
    navigate(pathTo(group, "name"));
  }
  return (
    <Button look="quiet" onClick={pickAgain}>
      {me ? say("group.pick.notMe", { name: shownName(me.name) }) : say("group.pick.button")}
    </Button>
  );
}
