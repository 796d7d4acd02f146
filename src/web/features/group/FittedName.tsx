import type { VNode } from "preact";

/** A name in the room of one line: a long one has smaller type, and at last two lines. */
export function FittedName({ name }: { name: string }): VNode {
  return (
    <span class="fitted-name">
      <span style={{ "--length": name.length }}>
        <bdi>{name}</bdi>
      </span>
    </span>
  );
}
