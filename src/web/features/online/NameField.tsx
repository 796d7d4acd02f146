import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey } from "../../../rules/players.js";
import type { Sitter } from "../../../table/state.js";
import { say } from "../../../text/say.js";
import type { Membership } from "../../device/group/memberships.js";
import { lastTableSetUp } from "../../device/online/visits.js";
import { TextField } from "../../ui/controls/TextField.js";

type Naming = [sitter: Sitter, rename: (name: string) => void];

/** Who is about to sit down: this device's person in the table's group, or else the name last used. */
export function useSitter(group: Membership | undefined): Naming {
  const [typed, setTyped] = useState<string>();
  if (!group) {
    const { name } = lastTableSetUp.value;
    return [{ name }, (to) => lastTableSetUp.update((latest) => ({ ...latest, name: to }))];
  }
  const me = group.roster.find(({ id }) => id === group.person);
  const name = typed ?? me?.name ?? "";
  // Another name is somebody else on this device.
  return [{ name, person: me && nameKey(me.name) === nameKey(name) ? me.id : undefined }, setTyped];
}

export function NameField(props: { name: string; onChange(name: string): void }): VNode {
  return (
    <TextField
      label={say("online.yourName")}
      autocomplete="nickname"
      required
      maxLength={400}
      value={props.name}
      onChange={props.onChange}
    />
  );
}
