import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../../rules/game.js";
import type { Player } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { grouped } from "../../../text/words.js";
import { isNamed, knownPlayers } from "../../device/storage/known-players.js";
import { Button } from "../../ui/controls/Button.js";
import { FEW_OPTIONS } from "../../ui/controls/Choice.js";
import { Fold } from "../../ui/controls/Fold.js";
import { Seats, type SeatsProps } from "./Seats.js";
import { seatedPlayers, starterOf, withoutSeat, withPerson } from "./set-up.js";
import "../../ui/controls/choice.css";

/** A tile for each person whom the device remembers, and for anyone else who has a seat. */
function WhoIsHere({ setUp, onChange }: SeatsProps): VNode {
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

function WhoStarts({ setUp, onChange }: SeatsProps): VNode | null {
  if (setUp.players.length === 1) return null;
  return (
    <label class="row spread">
      <span>{say("setUp.whoStarts")}</span>
      <select
        value={String(starterOf(setUp))}
        onChange={(event) => onChange({ first: JSON.parse(event.currentTarget.value) })}
      >
        {seatedPlayers(setUp).map(({ name }, index) => (
          <option key={index} value={index}>
            {shownName(name)}
          </option>
        ))}
        <option value="null">{say("setUp.byLot")}</option>
      </select>
    </label>
  );
}

/** The seats, folded behind the tiles of known players. Adding a seat unfolds them. */
function FoldedSeats(props: SeatsProps): VNode {
  const { setUp, onChange } = props;
  const fold = useRef<HTMLDetailsElement>(null);
  const [added, setAdded] = useState<Player>();
  useLayoutEffect(() => {
    if (!added || !fold.current) return;
    fold.current.open = true;
    const fields = fold.current.querySelectorAll<HTMLElement>(
      added.bot ? ".player select" : ".player input",
    );
    fields[fields.length - 1].focus();
  }, [added]);

  const addButton = (player: Player, label: string): VNode => (
    <Button
      unavailable={setUp.players.length === MAX_PLAYERS}
      onClick={() => {
        onChange({ players: [...setUp.players, player] });
        setAdded(player);
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      <div class="row add-seat">
        {addButton({ name: "" }, say("setUp.addPersonButton"))}
        {setUp.mode !== "real-box" &&
          addButton({ name: "", bot: "casual" }, say("setUp.addComputerButton"))}
      </div>
      <WhoStarts {...props} />
      <details ref={fold} class="more">
        <summary>{say("setUp.seatsFold")}</summary>
        <Seats {...props} />
      </details>
    </>
  );
}

/** Leads to each known player's dialog. */
function KnownPlayers({ onEdit }: { onEdit: (name: string) => void }): VNode {
  return (
    <details class="more">
      <summary>{say("players.title")}</summary>
      <div class="row">
        {knownPlayers.value.map(({ name }) => (
          <Button
            key={name}
            label={say("setUp.editPlayerButton", { name: shownName(name) })}
            onClick={() => onEdit(name)}
          >
            {shownName(name)}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** The first question of a new game. A device that knows nobody yet asks for names. */
export function WhoPlays(
  props: SeatsProps & { onEdit: (name: string) => void; children: ComponentChildren },
): VNode {
  const knowsSome = knownPlayers.value.length > 0;
  return (
    <fieldset class="who-plays stack tight">
      <legend>{say("setUp.whoPlays")}</legend>
      {knowsSome ? (
        <>
          <WhoIsHere {...props} />
          <FoldedSeats {...props} />
          <KnownPlayers onEdit={props.onEdit} />
        </>
      ) : (
        <>
          <Seats {...props} />
          <WhoStarts {...props} />
        </>
      )}
      {props.children}
    </fieldset>
  );
}
