import { PROFILE_LIMITS } from "../../../profile/api.js";
import { MOVE_CODE_LENGTH, TABLE_CODE_LENGTH, tidyCode } from "../../../table/codes.js";
import { addressIn } from "./sent-link.js";

/** Where a typed code or a pasted link leads, even from within a message. Null if it is neither. */
export function typedAddress(typed: string): string | null {
  const link = /#\/\S+/.exec(typed)?.[0];
  if (link) return addressIn(link) || null;
  const code = tidyCode(typed);
  const [table, seat] = [code.slice(0, TABLE_CODE_LENGTH), code.slice(TABLE_CODE_LENGTH)];
  if (code.length === PROFILE_LIMITS.codeLength) return `devices/${code}`;
  if (code.length === TABLE_CODE_LENGTH) return `table/${code}`;
  return seat.length === MOVE_CODE_LENGTH ? `table/${table}/${seat}` : null;
}
