import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../../ledger/ledger.js";
import { say } from "../../../../text/say.js";
import { useNameList } from "../names/NameList.js";
import type { InGroup } from "../session.js";
import { Form } from "./Form.js";

export function AddPeople({
  group,
  onAdded,
}: InGroup & { onAdded?: (people: PersonId[]) => void }): VNode {
  const list = useNameList(
    group.view.isClass,
    group.roster.map(({ name }) => name),
  );
  const [startsOpen] = useState(group.roster.length < 2);
  async function add(): Promise<void> {
    const { people } = await group.change("POST api/group/people", {
      body: { names: list.names },
    });
    list.clear();
    onAdded?.(people);
  }
  return (
    <details open={startsOpen}>
      <summary>{say("group.people.addFold")}</summary>
      <Form
        button={say("group.people.addButton")}
        look=""
        unavailable={list.isFaulty || list.names.length === 0}
        onSubmit={add}
      >
        {list.field}
      </Form>
    </details>
  );
}
