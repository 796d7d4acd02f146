import { computed } from "@preact/signals";
import { YOU } from "../../../record/default-names.js";
import type { GameRecord } from "../../../record/record.js";
import { applyEvent, type TableEvent } from "../../../table/events.js";
import { gameIdOf, type Match, matchRecord, seatOf, type Table } from "../../../table/state.js";
import { ownPlayer, setOwnWorkItOut } from "../../device/work-it-out/learners.js";
import type { GameSource } from "../../ui/game/source.js";
import type { Replay } from "./missed-turns.js";
import type { RequestBody } from "./outbox.js";
import type { Session } from "./session.js";

function foreseen(request: RequestBody): TableEvent | null {
  if (request.type === "pick") return { type: "picked", tiles: request.tiles };
  if (request.type === "shut") return { type: "acted", action: { shut: request.tiles } };
  return request.type === "take-back" ? { type: "took-back" } : null;
}

/** The match as it will be once the server has agreed to the taps that are on their way. */
function expectedMatch({ table, outbox }: Session): Match {
  const known = table.value as Table;
  let expected = known;
  try {
    for (const { request, at } of outbox.queue.value) {
      // An event arrives just ahead of the answer to the request that made it.
      const event = (at === null || at >= known.changed.position) && foreseen(request);
      if (event) expected = applyEvent(expected, { position: 0, time: 0, event });
    }
  } catch {
    // The table has moved on under these taps, and the server is about to say so.
    expected = known;
  }
  return expected.match as Match;
}

/** A table's match, for the game screen. It calls this device's own player "You". */
export function tableSource(session: Session, replay: Replay): GameSource {
  const match = computed((): Match => {
    const step = replay.step.value;
    if (!step) return expectedMatch(session);
    return { ...step.match, actions: step.match.actions.slice(0, step.actions), picked: [] };
  });
  const actions = computed(() => match.value.actions);
  const ownSeat = computed(() => seatOf(match.value, session.member.value));
  const record = computed((): GameRecord => {
    const { players, ...rest } = matchRecord(match.peek());
    const named = players.map((player, seat) =>
      seat === ownSeat.value ? { ...ownPlayer(), name: YOU } : { ...player, workItOut: false },
    );
    return { ...rest, players: named, actions: actions.value };
  });
  const isRolling = (): boolean =>
    session.outbox.queue.peek().some((l) => l.request.type === "roll");
  // A refusal comes with the table as it stands, and the box showing that is answer enough.
  const play = (request: RequestBody): void => void (isRolling() || session.ask(request));

  return {
    get id() {
      return gameIdOf(match.value);
    },
    get record() {
      return record.value;
    },
    get picked() {
      return match.value.picked;
    },
    plays: (seat) =>
      !replay.step.value &&
      seat === ownSeat.value &&
      match.value.phase === "playing" &&
      session.link.value !== "down",
    roll: (dice) => play({ type: "roll", dice }),
    pick: (tiles) => play({ type: "pick", tiles: [...tiles] }),
    shut: (tiles) => play({ type: "shut", tiles: [...tiles] }),
    setWorkItOut: setOwnWorkItOut,
    unshut(tiles) {
      if (!match.peek().beforeShut) return;
      play({ type: "take-back" });
      if (tiles.length > 0) play({ type: "pick", tiles: [...tiles] });
    },
  };
}
