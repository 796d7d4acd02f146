import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../../ledger/ledger.js";
import { say } from "../../../../text/say.js";
import { namesIn } from "../names.js";
import type { InGroup } from "../session.js";
import { Form } from "./Form.js";
import { NamesField } from "./fields.js";

export function AddPeople({
  group,
  onAdded,
}: InGroup & { onAdded?: (people: PersonId[]) => void }): VNode {
  const [list, setList] = useState("");
  const [startsOpen] = useState(group.roster.length < 2);
  async function add(): Promise<void> {
    const { people } = await group.change("POST api/group/people", {
      body: { names: namesIn(list) },
    });
    setList("");
    onAdded?.(people);
  }
  return (
    <details open={startsOpen}>
      <summary>{say("group.people.addFold")}</summary>
      <Form
        button={say("group.people.addButton")}
        look=""
        unavailable={!list.trim()}
        onSubmit={add}
      >
        <NamesField
          label={say(
            group.view.isClass ? "group.people.firstNamesLabel" : "group.people.namesLabel",
          )}
          value={list}
          onChange={setList}
        />
      </Form>
    </details>
  );
}
