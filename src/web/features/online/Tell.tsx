import type { VNode } from "preact";
import type { Member } from "../../../table/state.js";
import { waitAt } from "../../../table/waiting.js";
import { say } from "../../../text/say.js";
import { ShareButton } from "../../ui/share/ShareDialog.js";
import { linkTo } from "./Invitation.js";
import type { AtTable } from "./Players.js";
import { namesOf } from "./table-status.js";

/** Those whom this device's player waits for, and who are not there to see it. */
export function awaitedAway({ session, table }: AtTable): Member[] {
  const own = session.member.value;
  const awaited = own === null ? [] : (waitAt(table)?.members ?? []);
  const { connected } = session.presence.value;
  return table.members.filter(
    ({ id }) => id !== own && awaited.includes(id) && !connected.includes(id),
  );
}

/** Shares a line and the link, for someone whom no notification reaches. */
export function Tell({ look, ...at }: AtTable & { look?: string }): VNode | null {
  const away = awaitedAway(at);
  const why = waitAt(at.table)?.why;
  if (!why || away.length === 0) return null;
  const label = say("tell.button", { names: namesOf(away) });
  const line = say(`tell.${why === "reveal" ? "turn" : why}`);
  return (
    <ShareButton look={look} label={label} title={label} text={`${line}\n${linkTo(at.session)}`} />
  );
}
