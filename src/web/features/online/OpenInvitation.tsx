import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../../text/say.js";
import { address, navigate, type ScreenProps } from "../../device/address.js";
import { notify } from "../../device/notices.js";
import { isInvited } from "../../device/online/invitation.js";
import { tablesOffered } from "../../device/online/offered.js";
import { invitationKey } from "../../device/storage/invitation-key.js";
import { Page } from "../../ui/controls/Page.js";
import { NoTables } from "./NoTables.js";

/** A link that is old or cut short must not replace one that works. */
async function accept(key: string): Promise<void> {
  const works = !!key && (await isInvited(key));
  // One that cannot be checked is better only than none.
  if (works !== false) invitationKey.update((known) => (works ? key : known || key));
  if (address.peek().screen === "invite") navigate("online", { replace: true });
  const text = works === false ? say("invitation.wrong") : say("online.unreachable");
  notify(works ? { text: say("invitation.accepted"), brief: true } : { text, failure: text });
}

/** Opens the host's invitation link. Its key leaves the address, where others could see it. */
export function OpenInvitation({ rest }: ScreenProps): VNode {
  useEffect(() => {
    if (tablesOffered) void accept(rest.replace(/[^a-z\d].*/i, ""));
  }, [rest]);
  return tablesOffered ? <Page title={say("online.title")} /> : <NoTables />;
}
