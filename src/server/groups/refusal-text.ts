import type { Refused } from "../../group/api.js";
import { EVENING_SIZE } from "../../group/limits.js";
import type { SheetFault } from "../../ledger/import/sheet.js";
import type { LedgerRefusal, LedgerRefusalCode } from "../../ledger/refusals.js";
import { describeProblem } from "../../text/problems.js";

/** A `#` stands for the limit. */
const CAUSES: Record<LedgerRefusalCode, string> = {
  "bad-request": "the request is not one that this server knows",
  illegal: "the rules do not allow that",
  unfinished: "the game is not finished",
  "not-an-export": "the file is not an exported group",
  "bad-spreadsheet": "the spreadsheet cannot be read",
  "evening-size": `an evening of heats needs ${EVENING_SIZE.min} to ${EVENING_SIZE.max} people`,
  "wrong-key": "the key is missing or wrong: it may have been replaced, or its group deleted",
  "no-profile": "a try needs the header Profile-Key, with a key from POST api/profiles",
  "not-your-try": "that try is not this profile's, unless the organiser hands it over",
  "second-try": "this profile has had another try in this challenge",
  "not-allowed": "this key's role does not allow that",
  "not-invited":
    "on this server a new group needs the header Invitation-Key, from the host's invitation link",
  "not-in-class": "a class has challenges, and no results, standings or heats",
  "not-found": "the group has no such thing",
  "wrong-code": "the code is wrong, used, replaced or too old",
  "too-many-attempts": "too many codes have been tried, so try again in a minute",
  stale: "the result has been changed since it was read",
  "name-taken": "someone else in the group has that name",
  "played-together": "those two have played each other, so they cannot be one person",
  "heat-taken": "that game of the heats has a result already, which can be corrected",
  "wrong-table": "those are not the players whom that table waits for",
  "too-late": "the heats have gone on without that person",
  "challenge-closed": "the challenge is closed",
  "too-many-people": "a group has at most # people",
  "too-many-results": "a group has at most # results",
  "too-many-changes": "a result has at most # changes",
  "too-many-entries": "a group's log has at most # entries",
  "too-many-groups": "the server has reached its limit of # groups",
  "group-too-large": "a group has at most # bytes",
  "server-full":
    "the server's database has reached its limit (--max-database-mb), or its disk is full",
  damaged: "the group's stored data is damaged, and the server's log says where",
  "too-large": "the request is larger than the limit of # bytes",
  "too-many-new-groups": "this address has reached its limit of # new groups an hour",
  "import-under-way": "the server imports one file at a time, so try again in a moment",
  "group-busy": "others kept writing to the group, so nothing was stored: try again in a moment",
  unavailable: "the server cannot reach the group in its database just now",
};

/** A `#` stands for the cell. */
const SHEET_CAUSES: Record<Exclude<SheetFault["code"], "illegal" | "too-large">, string> = {
  unreadable: "the file is neither CSV nor .xlsx, or is damaged",
  "no-headings":
    "the file needs the headings Date, Player and Score, or Date and the name of each player",
  "no-games": "the file has no scores",
  "which-dates": "# could have the day or the month first: add ?dates=dmy or ?dates=mdy",
  "bad-date": "# is not a date with a day, a month and a year, in the order of the file's others",
  "bad-score": "# is not a score on this box, which ?preset=NAME can change",
  "bad-rules": "# is not the code of a preset, with any changes to it",
  "open-quote": "a quotation mark is out of place",
  "no-name": "a score has no player's name",
  "unclear-game":
    "it is unclear which scores make this game: give them one number in a Game column",
  "bad-totals": "no finished match under these rules was found to have these totals",
};

function describeFault(fault: SheetFault): string {
  if (fault.code === "illegal") return describeProblem(fault.problem);
  if (fault.code === "too-large") {
    const unit = fault.unit === "unpackedBytes" ? "bytes when unpacked" : fault.unit;
    return `the file is larger than the limit of ${fault.limit.toLocaleString("en")} ${unit}`;
  }
  return SHEET_CAUSES[fault.code].replace("#", () =>
    JSON.stringify("found" in fault && fault.found),
  );
}

/** A refusal as it is sent: with its cause in English, for programs that have no words of their own. */
export function wordedRefusal(refusal: LedgerRefusal): Refused {
  const { code, limit, problem, fault, detail, entry, row, sheet } = refusal;
  const cause =
    (problem && describeProblem(problem)) ??
    (fault && describeFault(fault)) ??
    CAUSES[code].replace("#", limit?.toLocaleString("en") ?? "");
  const place = [entry && `entry ${entry}`, sheet && `sheet ${sheet}`, row && `row ${row}`];
  const message = [...place, cause].filter(Boolean).join(": ");
  return { ...refusal, message: detail ? `${message} (${detail})` : message };
}
