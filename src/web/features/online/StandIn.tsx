import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Match } from "../../../table/state.js";
import { isCoveredTurn, memberOf, waits } from "../../../table/state.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import type { AtTable } from "./Players.js";

/** Time to see how the turn before ended. */
const PAUSE_MS = 2500;

/**
 * At a table that waits, offers to have a computer play for whoever is away. This page then asks
 * again at each of their turns, until they are back or it is closed.
 */
export function StandIn({ session, table, match }: AtTable & { match: Match }): VNode | null {
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const { connected } = session.presence.value;
  const { id, bot } = match.seats[match.game.seat];
  const isAwaited =
    waits(table) &&
    match.phase === "playing" &&
    !bot &&
    !!memberOf(table, id) &&
    !connected.includes(id) &&
    !isCoveredTurn(match) &&
    session.member.value !== null;
  const isChosen = chosen.includes(id);

  useEffect(
    () => setChosen((all) => all.filter((member) => !connected.includes(member))),
    [connected],
  );
  useEffect(() => {
    if (!isAwaited || !isChosen) return undefined;
    const timer = setTimeout(() => session.ask({ type: "stand-in" }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isAwaited, isChosen, table.changed.position]);

  async function choose(): Promise<void> {
    if (await session.tell({ type: "stand-in" })) setChosen([...chosen, id]);
  }

  if (!isAwaited || isChosen) return null;
  return (
    <Button look="small" onClick={choose}>
      {say("table.standIn")}
    </Button>
  );
}
