import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { spokenCode } from "../../../table/codes.js";
import { isLoopback } from "../../../table/wire.js";
import { Button } from "../../parts/controls/Button.js";
import { ShareDialog } from "../../parts/share/ShareDialog.js";
import type { Session } from "../../services/online/session.js";

function QrCode({ text }: { text: string }): VNode {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 4 });
    const rows = data.map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, squares: rows.flat().join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares} />
    </svg>
  );
}

/** Three ways to this table: a QR code, a code to say and a link. `move` takes a seat along. */
export function Invitation({ session, move }: { session: Session; move?: string }): VNode {
  const [isSharing, setSharing] = useState(false);
  const codes = [session.visit.value.code, ...(move ? [move] : [])];
  const link = new URL(`#/table/${codes.join("/")}`, session.site ?? location.href);
  return (
    <div class="invitation">
      <QrCode text={link.href} />
      <div class="stack tight">
        <p class="soft">
          Scan this, or choose Play online at{" "}
          <b>{`${link.host}${link.pathname}`.replace(/\/$/, "")}</b> and type:
        </p>
        <p class="table-code">{codes.map(spokenCode).join("\n")}</p>
        <Button onClick={() => setSharing(true)}>Share the link</Button>
      </div>
      {isLoopback(link.hostname) && (
        <p class="soft wide">
          Only this computer can reach this address. For other devices, start the server with{" "}
          <code>npm start -- --host</code>.
        </p>
      )}
      {isSharing && (
        <ShareDialog
          title={move ? "A link to your seat" : "A link to this table"}
          text={link.href}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
