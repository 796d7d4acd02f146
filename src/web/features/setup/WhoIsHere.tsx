import type { VNode } from "preact";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { grouped } from "../../../text/words.js";
import { isNamed, knownPlayers } from "../../device/storage/known-players.js";
import { FEW_OPTIONS } from "../../ui/controls/Choice.js";
import { Fold } from "../../ui/controls/Fold.js";
import type { SeatsProps } from "./Seats.js";
import { seatedPlayers, withoutSeat, withPerson } from "./set-up.js";
import "../../ui/controls/choice.css";

/** A tile for each person whom the device remembers, and for anyone else who has a seat. */
export function WhoIsHere({ setUp, onChange }: SeatsProps): VNode {
  const known = knownPlayers.value.map(({ name }) => ({
    name,
    seat: setUp.players.findIndex(isNamed(name)),
  }));
  const guests = seatedPlayers(setUp)
    .map(({ name }, seat) => ({ name, seat }))
    .filter((guest) => !known.some(({ seat }) => seat === guest.seat));
  const folded = known.slice(FEW_OPTIONS);

  const tile = ({ name, seat }: { name: string; seat: number }, index: number): VNode => (
    <label key={index} class="option" data-seat={seat >= 0 ? grouped(seat + 1) : undefined}>
      <input
        type="checkbox"
        checked={seat >= 0}
        onChange={() => onChange(seat >= 0 ? withoutSeat(setUp, seat) : withPerson(setUp, name))}
      />
      {shownName(name)}
    </label>
  );
  return (
    <>
      <p class="soft">{say("setUp.whoIsHere")}</p>
      <div class="options who-is-here">{[...known.slice(0, FEW_OPTIONS), ...guests].map(tile)}</div>
      {folded.length > 0 && (
        <Fold
          look="more"
          title={say("setUp.morePlayers")}
          startsOpen={folded.some(({ seat }) => seat >= 0)}
        >
          <div class="options who-is-here">{folded.map(tile)}</div>
        </Fold>
      )}
    </>
  );
}
