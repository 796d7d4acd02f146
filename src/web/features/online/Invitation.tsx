import type { VNode } from "preact";
import { spokenCode } from "../../../table/codes.js";
import { isLoopback } from "../../../table/wire.js";
import { say } from "../../../text/say.js";
import { rich } from "../../ui/controls/rich.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { ShareButton } from "../../ui/share/ShareDialog.js";
import type { Session } from "./session.js";

/** Three ways to this table: a QR code, a code to say and a link. `move` takes a seat along. */
export function Invitation({ session, move }: { session: Session; move?: string }): VNode {
  const codes = [session.visit.value.code, ...(move ? [move] : [])];
  const link = new URL(`#/table/${codes.join("/")}`, session.site ?? location.href);
  return (
    <div class="invitation">
      <QrCode text={link.href} />
      <div class="stack tight">
        <p class="soft">
          {rich("invite.how", {
            site: (
              <b translate={false} dir="ltr">
                {`${link.host}${link.pathname}`.replace(/\/$/, "")}
              </b>
            ),
          })}
        </p>
        <p class="table-code" translate={false} dir="ltr">
          {codes.map(spokenCode).join("\n")}
        </p>
        <ShareButton
          label={say("invite.share")}
          title={say(move ? "invite.seatLink" : "invite.tableLink")}
          text={link.href}
        />
      </div>
      {isLoopback(link.hostname) && (
        <p class="soft wide">
          {rich("invite.loopback", { command: <code>npm start -- --host</code> })}
        </p>
      )}
    </div>
  );
}
