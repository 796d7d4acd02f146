import { useEffect, useState } from "preact/hooks";
import { INVITATION_HEADER, INVITATION_PATH } from "../../../table/wire.js";
import { invitationKey } from "../storage/invitation-key.js";
import { tablesOffered } from "./offered.js";

/** Whether this key may open tables and make groups. Undefined if the server does not say. */
export function isInvited(key: string): Promise<boolean | undefined> {
  const headers = { [INVITATION_HEADER]: key };
  return fetch(INVITATION_PATH, { headers, signal: AbortSignal.timeout(5000) })
    .then(async (answer) => (await answer.json()).invited)
    .catch(() => undefined);
}

/** False until the server has said otherwise, so that those who may go on never wait. */
export function useNeedsInvitation(): boolean {
  const key = invitationKey.value;
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    if (tablesOffered && navigator.onLine)
      void isInvited(key).then((is) => is === false && setRefused(key));
  }, [key]);
  return refused === key;
}
