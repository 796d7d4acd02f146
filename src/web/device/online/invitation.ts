import { useEffect, useState } from "preact/hooks";
import { INVITATION_HEADER, INVITATION_PATH } from "../../../table/wire.js";
import { invitationKey } from "../storage/invitation-key.js";
import { tablesOffered } from "./offered.js";

/** Whether the server says that this key may not open tables or make groups. Silence is no refusal. */
export function isRefused(key: string): Promise<boolean> {
  const headers = { [INVITATION_HEADER]: key };
  return fetch(INVITATION_PATH, { headers, signal: AbortSignal.timeout(5000) })
    .then(async (answer) => (await answer.json()).invited === false)
    .catch(() => false);
}

/** False until the server has said otherwise, so that those who may go on never wait. */
export function useNeedsInvitation(): boolean {
  const key = invitationKey.value;
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    if (tablesOffered) void isRefused(key).then((is) => is && setRefused(key));
  }, [key]);
  return refused === key;
}
