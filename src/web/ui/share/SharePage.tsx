import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { linkTo } from "../../device/address.js";
import { Button } from "../controls/Button.js";
import { ShareDialog } from "./ShareDialog.js";
import "./share-page.css";

/** A button beside a page's heading, which offers the link to `path`. */
export function SharePage({ title, path }: { title: string; path: string }): VNode {
  const [sharing, setSharing] = useState(false);
  return (
    <div class="share-page">
      <Button onClick={() => setSharing(true)}>{say("share.openButton")}</Button>
      {sharing && (
        <ShareDialog title={title} text={linkTo(path)} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}
