import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { say } from "../../../text/say.js";
import "./qr.css";

export function QrCode({ text }: { text: string }): VNode {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 4 });
    const rows = data.map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, squares: rows.flat().join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("invite.qrCode")}>
      <path d={squares} />
    </svg>
  );
}
