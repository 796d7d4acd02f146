import type { VNode } from "preact";

/** A name on one line, in smaller type where its length needs that. */
export function FittedName({ name }: { name: string }): VNode {
  return (
    <span class="fitted-name">
      <bdi style={{ "--length": name.length }}>{name}</bdi>
    </span>
  );
}
