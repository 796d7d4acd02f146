import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { Page } from "../../ui/controls/Page.js";
import { rich } from "../../ui/controls/rich.js";

/** For someone who follows a table's address to a static host. */
export function NoTables(): VNode {
  return (
    <Page title={say("online.none.title")}>
      <p>{rich("online.none.text", { link: (words) => <a href="#/new">{words}</a> })}</p>
    </Page>
  );
}
