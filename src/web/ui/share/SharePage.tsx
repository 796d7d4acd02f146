import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { linkTo } from "../../device/address.js";
import { ShareButton } from "./ShareDialog.js";
import "./share-page.css";

/** A button beside a page's heading, which offers the link to `path`. */
export function SharePage({ title, path }: { title: string; path: string }): VNode {
  return (
    <div class="share-page">
      <ShareButton label={say("share.openButton")} title={title} text={linkTo(path)} />
    </div>
  );
}
