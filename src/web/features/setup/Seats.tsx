import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { BOT_NAMES } from "../../../record/default-names.js";
import { MAX_PLAYERS } from "../../../rules/game.js";
import { BOT_LEVELS, type Player } from "../../../rules/players.js";
import { findName } from "../../../rules/unchecked.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import type { SetUp } from "../../device/storage/last-set-up.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { NumberField } from "../../ui/controls/NumberField.js";
import { seatedPlayers, withoutSeat } from "./set-up.js";

export interface SeatsProps {
  setUp: SetUp;
  /** The number of the player whose name is refused, from 1. */
  refused?: number;
  onChange: (changes: Partial<SetUp>) => void;
}

/** A row for each seat: its name, and whether a person or a computer plays it. */
export function Seats({ setUp, refused, onChange }: SeatsProps): VNode {
  const { players, mode } = setUp;
  const seated = seatedPlayers(setUp);

  // Those whom a smaller count left out come back with a larger one: typing 10 passes through 1.
  const leftOut = useRef<readonly Player[]>([]);

  function resize(length: number): void {
    const known = [...players, ...leftOut.current];
    leftOut.current = known.slice(length);
    onChange({ players: Array.from({ length }, (_, index) => known[index] ?? { name: "" }) });
  }
  const edit = (index: number, changes: Partial<Player>): void =>
    onChange({ players: players.with(index, { ...players[index], ...changes }) });

  return (
    <div class="stack tight">
      <NumberField
        label={say("setUp.playerCount")}
        value={players.length}
        range={[1, MAX_PLAYERS]}
        onChange={resize}
      />
      {players.map((player, index) => (
        <div key={index} class="player">
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-label={say("setUp.nameLabel", { player: index + 1 })}
            aria-invalid={refused === index + 1}
            placeholder={shownName(seated[index].name)}
            value={player.name}
            onInput={(event) => edit(index, { name: event.currentTarget.value })}
          />
          {mode !== "real-box" && (
            <select
              aria-label={say("setUp.playedByLabel", { player: index + 1 })}
              value={player.bot ?? ""}
              onChange={(event) =>
                edit(index, { bot: findName(BOT_LEVELS, event.currentTarget.value) })
              }
            >
              <option value="">{say("setUp.person")}</option>
              <optgroup label={say("setUp.computers")}>
                {BOT_LEVELS.map((level) => (
                  <option key={level} value={level}>
                    {shownName(BOT_NAMES[level])}
                  </option>
                ))}
              </optgroup>
            </select>
          )}
          <Button
            look="quiet"
            label={say("setUp.removeButton", { player: index + 1 })}
            destroys
            unavailable={players.length === 1}
            onClick={() => onChange(withoutSeat(setUp, index))}
          >
            <Icon name="close" />
          </Button>
        </div>
      ))}
      {BOT_LEVELS.filter((level) => seated.some(({ bot }) => bot === level)).map((level) => (
        <p key={level} class="soft">
          {say(`guide.bot.${level}`)}
        </p>
      ))}
    </div>
  );
}
