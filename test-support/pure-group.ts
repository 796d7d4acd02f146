import { parseEvent } from "../src/group/events.js";
import { admit } from "../src/group/log.js";
import { emptyGroup } from "../src/group/state.js";
import { groupView } from "../src/group/views/group.js";
import { atOnce } from "../src/ledger/steps.js";
import { standingsView } from "../src/ledger/views.js";
import { realBoxGame } from "./group-client.js";

const STAMP = { at: "2026-03-08T19:30:00.000Z", role: "organiser" } as const;

/** A group with no server. `send` gives "new", "none" or the code of the refusal. */
export function pureGroup(names: string[] = []) {
  const group = emptyGroup();
  let ids = 0;
  function send(type, fields = {}) {
    const event = parseEvent(type, STAMP, fields);
    const entry = event.ok ? admit(group, event.value) : event;
    if (!entry.ok) return entry.error.code;
    return entry.value ? "new" : "none";
  }
  send("founded", { name: "The Crown" });
  send("joined", { names });
  return {
    group,
    send,
    enter: (tiles, more = {}) =>
      send("entered", {
        id: String(++ids),
        playedAt: STAMP.at,
        record: realBoxGame(tiles),
        ...more,
      }),
    view: () => groupView(group, "organiser"),
    wins: (query = {}) =>
      atOnce(standingsView(group, query)).players.map(
        ({ name, wins, games }) => `${name} ${wins}/${games}`,
      ),
  };
}
