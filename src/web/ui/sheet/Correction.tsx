import type { VNode } from "preact";
import type { Named } from "../../../ledger/files.js";
import type { PersonId, Seating } from "../../../ledger/ledger.js";
import { playersIn, withPlayers } from "../../../record/named-players.js";
import type { GameRecord } from "../../../record/record.js";
import { recordOf, sheetOf } from "../../../record/sheet/in-record.js";
import type { Sheet } from "../../../record/sheet/sheet.js";
import { nameKey, type Player } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { dateWords } from "../../device/dates.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { notify } from "../../device/notices.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../controls/Button.js";
import { RulesCard } from "../game/RulesCard.js";
import { DateForm } from "./DateForm.js";
import { LineUp } from "./LineUp.js";
import { SheetGrid } from "./SheetGrid.js";

/** All that a correction can change. */
export interface Corrected {
  readonly record: GameRecord;
  readonly people: Seating;
  readonly playedAt: string;
}

interface CorrectionProps {
  game: Corrected;
  /** Those who can take a seat. Without it, who played is settled, as in a heat. */
  roster?: readonly Named[];
  /** Tells whether the change is kept. It may leave the match unfinished. */
  onChange: (game: Corrected) => Promise<boolean>;
  onClose: () => void;
}

/** A result of History or of a group on its sheet. Each change is saved as it is made. */
export function Correction({ game, roster, onChange, onClose }: CorrectionProps): VNode {
  const { record } = game;
  const [sheet, players] = [sheetOf(record), playersIn(record)];
  // A latecomer is typed by name. One who is not on the roster joins it with this game.
  const idOf = (player: Player): PersonId | null =>
    game.people[players.indexOf(player)] ??
    roster?.find(({ name }) => !player.bot && nameKey(name) === nameKey(player.name))?.id ??
    null;
  const people = players.map(idOf);
  const isOver = progressOf(record).game.outcome !== null;

  async function change(changes: Partial<Corrected>, notice?: string): Promise<void> {
    const isKept = await onChange({ ...game, ...changes });
    if (isKept && notice) notify({ text: notice, brief: true });
  }

  function changeSheet(changed: Sheet, notice?: string): void {
    const corrected = recordOf(changed, record);
    void change({ record: corrected, people: playersIn(corrected).map(idOf) }, notice);
  }

  /** Someone who is on the sheet already changes places. */
  function reseat(seat: number, chosen: number): void {
    const [name, other] = [roster?.find(({ id }) => id === chosen)?.name, people.indexOf(chosen)];
    if (name === undefined) return;
    const from = (at: number): number => (at === other ? seat : at);
    void change({
      record: withPlayers(record, (_, at) => (at === seat ? { name } : players[from(at)])),
      people: players.map((_, at) => (at === seat ? chosen : (people[from(at)] ?? null))),
    });
  }

  return (
    <>
      <SheetGrid sheet={sheet} onChange={changeSheet} />
      <div class="card field-row">
        <p role="status" class={isOver ? "soft" : "error"}>
          {say(isOver ? "group.result.savedAtOnce" : "group.result.unfinished")}
        </p>
        <Button look={isOver ? "primary" : ""} onClick={onClose}>
          {say(isOver ? "group.result.doneButton" : "group.cancelButton")}
        </Button>
      </div>
      {roster && (
        <section class="card stack tight">
          <fieldset class="row who-played">
            <legend>{say("group.result.whoPlayed")}</legend>
            {players.map(
              ({ name, bot }, seat) =>
                !bot && (
                  <select
                    key={seat}
                    aria-label={say("group.result.seatLabel", { seat: seat + 1 })}
                    value={people[seat] ?? 0}
                    onChange={(event) => reseat(seat, Number(event.currentTarget.value))}
                  >
                    {!roster.some(({ id }) => id === people[seat]) && (
                      <option value={people[seat] ?? 0}>{shownName(name)}</option>
                    )}
                    {roster.map((person) => (
                      <option key={person.id} value={person.id}>
                        {shownName(person.name)}
                      </option>
                    ))}
                  </select>
                ),
            )}
          </fieldset>
          {modeOf({ ...record, playMode: "real-box" }) === "real-box" && (
            <LineUp sheet={sheet} onChange={changeSheet} />
          )}
        </section>
      )}
      <DateForm
        time={Date.parse(game.playedAt)}
        onChange={(time) =>
          change(
            { playedAt: new Date(time).toISOString() },
            say("sheet.kept.dateChanged", { date: dateWords(time) }),
          )
        }
      />
      <RulesCard rules={record.rules} />
    </>
  );
}
