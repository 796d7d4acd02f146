import type { VNode } from "preact";
import { spokenCode } from "../../../table/codes.js";
import { isLoopback } from "../../../table/wire.js";
import { say } from "../../../text/say.js";
import { rich } from "../../ui/controls/rich.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { ShareButton } from "../../ui/share/ShareDialog.js";
import type { Session } from "./session.js";

export function linkTo(session: Session, move?: string): URL {
  const path = ["#/table", session.visit.value.code, move].filter(Boolean).join("/");
  return new URL(path, session.site ?? location.href);
}

interface InvitationProps {
  session: Session;
  /** A code that takes a seat along. */
  move?: string;
  /** Whether sharing it is the next step. */
  leads?: boolean;
}

/** Three ways to this table: a QR code, a code to say and a link. */
export function Invitation({ session, move, leads }: InvitationProps): VNode {
  const codes = [session.visit.value.code, ...(move ? [move] : [])];
  const link = linkTo(session, move);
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
        <p class="table-code" translate={false}>
          <bdi dir="ltr">{codes.map(spokenCode).join("\n")}</bdi>
        </p>
      </div>
      <ShareButton
        look={leads ? "primary big wide" : "wide"}
        label={say("invite.share")}
        title={say(move ? "invite.seatLink" : "invite.tableLink")}
        text={link.href}
      />
      {isLoopback(link.hostname) && <p class="soft wide">{say("invite.onlyHere")}</p>}
    </div>
  );
}
