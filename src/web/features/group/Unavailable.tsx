// What stands in for a group, or a part of one, that cannot be shown.
import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { Page } from "../../ui/controls/Page.js";

export function NoGroups(): VNode {
  return (
    <Page title={say("group.none.title")}>
      <p>{say("group.none.text")}</p>
    </Page>
  );
}

export function CannotOpen({ error, note }: { error: Error; note?: string }): VNode {
  return (
    <Page title={say("group.cannotOpen")}>
      <p>{error.message}</p>
      {note && <p>{note}</p>}
      <div class="row">
        <a class="button" href="#/groups">
          {say("group.list.link")}
        </a>
      </div>
    </Page>
  );
}

/** Stands for what cannot be fetched, and of which the device has no copy. */
export function NotSeen({ look = "soft" }: { look?: string }): VNode {
  return <p class={look}>{say("group.notSeen")}</p>;
}
