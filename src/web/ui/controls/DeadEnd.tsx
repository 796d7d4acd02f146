import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { NewerRelease } from "./NewerRelease.js";
import { Page } from "./Page.js";

/** An address that leads nowhere, with the way on. */
export function DeadEnd({ title, reason }: { title: string; reason?: string }): VNode {
  return (
    <Page title={title}>
      <div class="card stack">
        {reason && <p>{reason}</p>}
        <NewerRelease />
        <a class="button primary" href="#/">
          {say("app.toGameButton")}
        </a>
      </div>
    </Page>
  );
}
