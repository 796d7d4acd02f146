import type { VNode } from "preact";
import { BOT_NAMES } from "../../../record/default-names.js";
import { MAX_PLAYERS } from "../../../rules/game.js";
import { BOT_LEVELS, type Player, parseNewName } from "../../../rules/players.js";
import { findName } from "../../../rules/unchecked.js";
import { BOT_LINES } from "../../../text/rule-guide.js";
import { Button } from "../../parts/controls/Button.js";
import { Icon } from "../../parts/controls/Icon.js";
import { NumberField } from "../../parts/controls/NumberField.js";
import { type SetUp, seatedPlayers } from "./set-up.js";

interface PlayersEditorProps {
  setUp: SetUp;
  onChange: (changes: Partial<SetUp>) => void;
}

export function PlayersEditor({ setUp, onChange }: PlayersEditorProps): VNode {
  const { players, first, mode } = setUp;
  const seated = seatedPlayers(setUp);

  function setPlayers(list: readonly Player[], starter = first): void {
    onChange({ players: list, first: starter !== null && starter >= list.length ? 0 : starter });
  }
  const edit = (index: number, changes: Partial<Player>): void =>
    setPlayers(players.with(index, { ...players[index], ...changes }));
  const remove = (index: number): void =>
    setPlayers(players.toSpliced(index, 1), first !== null && first > index ? first - 1 : first);
  const resize = (length: number): void =>
    setPlayers(Array.from({ length }, (_, index) => players[index] ?? { name: "" }));

  return (
    <div class="card stack tight">
      <NumberField
        label="Players"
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
            aria-label={`Name of player ${index + 1}`}
            aria-invalid={!parseNewName(seated[index].name).ok}
            placeholder={seated[index].name}
            value={player.name}
            onInput={(event) => edit(index, { name: event.currentTarget.value })}
          />
          {mode !== "real-box" && (
            <select
              aria-label={`Player ${index + 1} is played by`}
              value={player.bot ?? ""}
              onChange={(event) =>
                edit(index, { bot: findName(BOT_LEVELS, event.currentTarget.value) })
              }
            >
              <option value="">Person</option>
              <optgroup label="Computer">
                {BOT_LEVELS.map((level) => (
                  <option key={level} value={level}>
                    {BOT_NAMES[level]}
                  </option>
                ))}
              </optgroup>
            </select>
          )}
          <Button
            look="quiet"
            label={`Remove player ${index + 1}`}
            unavailable={players.length === 1}
            onClick={() => remove(index)}
          >
            <Icon name="close" />
          </Button>
        </div>
      ))}
      {BOT_LEVELS.filter((level) => seated.some(({ bot }) => bot === level)).map((level) => (
        <p key={level} class="soft">
          {BOT_NAMES[level]} {BOT_LINES[level]}.
        </p>
      ))}
      {players.length > 1 && (
        <label class="row spread">
          <span class="label">Who starts</span>
          <select
            value={String(first)}
            onChange={(event) => onChange({ first: JSON.parse(event.currentTarget.value) })}
          >
            {seated.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
            <option value="null">Drawn by lot</option>
          </select>
        </label>
      )}
    </div>
  );
}
