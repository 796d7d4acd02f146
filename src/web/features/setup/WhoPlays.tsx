import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../../rules/game.js";
import type { Player } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { knownPlayers } from "../../device/storage/known-players.js";
import { Button } from "../../ui/controls/Button.js";

import { Seats, type SeatsProps } from "./Seats.js";
import { seatedPlayers, starterOf } from "./set-up.js";
import { WhoIsHere } from "./WhoIsHere.js";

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
