import { computed } from "@preact/signals";
import type { GameRecord } from "../../../record/record.js";
import { applyEvent, type TableEvent } from "../../../table/events.js";
import { type Match, recordOf, seatOf, type Table } from "../../../table/state.js";
import { YOU } from "../../../text/narration.js";
import type { GameSource } from "../../parts/game/source.js";
import type { Wish } from "../../services/online/outbox.js";
import type { Session } from "../../services/online/session.js";

function foreseen(wish: Wish): TableEvent | null {
  if (wish.type === "pick") return { type: "picked", tiles: wish.tiles };
  if (wish.type === "shut") return { type: "acted", action: { shut: wish.tiles } };
  return wish.type === "take-back" ? { type: "took-back" } : null;
}

/** The match as it will be once the server has agreed to the taps that are on their way. */
function expectedMatch({ table, outbox }: Session): Match {
  const known = table.value as Table;
  let expected = known;
  try {
    for (const { wish, at } of outbox.letters.value) {
      // An event arrives just ahead of the answer to the wish that made it.
      const event = (at === null || at >= known.changed.position) && foreseen(wish);
      if (event) expected = applyEvent(expected, { position: 0, time: 0, event });
    }
  } catch {
    // The table has moved on under these taps, and the server is about to say so.
    expected = known;
  }
  return expected.match as Match;
}

/** A table's match, for the game screen. It calls this device's own player "You". */
export function tableSource(session: Session): GameSource {
  const match = computed(() => expectedMatch(session));
  const actions = computed(() => match.value.actions);
  const ownSeat = computed(() => seatOf(match.value, session.member.value));
  const record = computed((): GameRecord => {
    const { players, ...rest } = recordOf(match.peek());
    const named = players.map((player, seat) => (seat === ownSeat.value ? { name: YOU } : player));
    return { ...rest, players: named, actions: actions.value };
  });
  const isRolling = (): boolean =>
    session.outbox.letters.peek().some((l) => l.wish.type === "roll");
  // A refusal comes with the table as it stands, and the box showing that is answer enough.
  const play = (wish: Wish): void => void (isRolling() || session.ask(wish));

  return {
    get record() {
      return record.value;
    },
    get picked() {
      return match.value.picked;
    },
    plays: (seat) =>
      seat === ownSeat.value && match.value.phase === "playing" && session.link.value !== "down",
    roll: (dice) => play({ type: "roll", dice }),
    pick: (tiles) => play({ type: "pick", tiles: [...tiles] }),
    shut: (tiles) => play({ type: "shut", tiles: [...tiles] }),
    unshut(tiles) {
      if (!match.peek().beforeShut) return;
      play({ type: "take-back" });
      if (tiles.length > 0) play({ type: "pick", tiles: [...tiles] });
    },
  };
}
