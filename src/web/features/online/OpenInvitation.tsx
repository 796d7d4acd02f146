import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../../text/say.js";
import { address, navigate, type ScreenProps } from "../../device/address.js";
import { notify } from "../../device/notices.js";
import { isRefused } from "../../device/online/invitation.js";
import { tablesOffered } from "../../device/online/offered.js";
import { invitationKey } from "../../device/storage/invitation-key.js";
import { Page } from "../../ui/controls/Page.js";
import { NoTables } from "./NoTables.js";

/** A link that is old or cut short must not replace one that works. */
async function accept(key: string): Promise<void> {
  const isWrong = !key || (await isRefused(key));
  if (!isWrong) invitationKey.update(() => key);
  if (address.peek().screen === "invite") navigate("online", { replace: true });
  const text = say(isWrong ? "invitation.wrong" : "invitation.accepted");
  notify(isWrong ? { text, failure: text } : { text, brief: true });
}

/** Opens the host's invitation link. Its key leaves the address, where others could see it. */
export function OpenInvitation({ rest }: ScreenProps): VNode {
  useEffect(() => {
    if (tablesOffered) void accept(rest.replace(/[^a-z\d].*/i, ""));
  }, [rest]);
  return tablesOffered ? <Page title={say("online.title")} /> : <NoTables />;
}
