import type { VNode } from "preact";
import { Page } from "../../parts/controls/Page.js";

/** For someone who follows a table's address to a static host. */
export function NoTables(): VNode {
  return (
    <Page title="No online tables here">
      <p>
        This site has only the game itself. You can{" "}
        <a href="#/new">play with friends on this device</a>.
      </p>
    </Page>
  );
}
