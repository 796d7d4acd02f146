import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Summary } from "../../../../group/summary.js";
import { rulesOf } from "../../../../ledger/summary.js";
import { YOU } from "../../../../record/default-names.js";
import { isNameTaken } from "../../../../rules/players.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { navigate } from "../../../device/address.js";
import { timeWords } from "../../../device/dates.js";
import type { Outgoing } from "../../../device/group/outbox.js";
import { sendResults } from "../../../device/group/outbox.js";
import { rulesNameOf } from "../../../device/history/summary-rules.js";
import { notify } from "../../../device/notices.js";
import { randomId } from "../../../device/random.js";
import { readGames, readSummaries } from "../../../device/storage/history/database.js";
import { readStored } from "../../../device/storage/history/game.js";
import { useAnswer } from "../../../device/worker/use-answer.js";
import { Button } from "../../../ui/controls/Button.js";
import { Form } from "../forms/Form.js";
import { pathTo } from "../paths.js";
import type { InGroup } from "../session.js";
import { SeatsLine } from "./GameLine.js";

const GAMES_AT_ONCE = 20;

async function latestGames(): Promise<Summary[]> {
  const games = (await readSummaries()).filter((summary) => typeof summary !== "string");
  return games.sort((a, b) => b.finishedAt - a.finishedAt);
}

async function resultsOf(
  group: string,
  ids: string[],
  rename: (name: string) => string,
): Promise<Outgoing[]> {
  const games = (await readGames(ids)).flatMap(([id, stored]) => readStored(id, stored) ?? []);
  return games.map(({ id, finishedAt, record: played }) => {
    const players = played.players.map((player) =>
      player.bot ? player : { ...player, name: rename(player.name) },
    );
    const record = { ...played, players };
    return {
      group,
      // Everyone’s daily try has the same id. The server knows one again by its day and its player.
      id: played.daily === undefined ? id : randomId(),
      playedAt: new Date(finishedAt).toISOString(),
      record,
    };
  });
}

export function AddFromHistory({ group }: InGroup): VNode | null {
  const { roster, me, view } = group;
  const games = useAnswer(latestGames, []);
  const [shown, setShown] = useState(GAMES_AT_ONCE);
  const [ticked, setTicked] = useState<string[]>([]);
  const [renamed, setRenamed] = useState(new Map(me ? [[YOU, me.name]] : []));
  if (!games) return null;
  if (games.length === 0) return <p class="card">{say("group.add.none")}</p>;

  const seats = games.filter(({ id }) => ticked.includes(id)).flatMap((game) => game.seats);
  const known = roster.map(({ name }) => name);
  const strangers = new Set(
    seats.filter(({ name, bot }) => !bot && !isNameTaken(name, known)).map(({ name }) => name),
  );
  const rename = (name: string): string => renamed.get(name) ?? name;

  async function add(): Promise<void> {
    const waiting = await sendResults(await resultsOf(view.id, ticked, rename));
    if (waiting.length === 0) notify({ text: say("group.add.done"), brief: true });
    navigate(pathTo(group, "results"));
  }

  return (
    <section class="card stack tight group-narrow">
      <div class="row spread">
        <h2>{say("group.add.title")}</h2>
        <Button onClick={() => setTicked(games.slice(0, shown).map(({ id }) => id))}>
          {say("group.tickAllButton")}
        </Button>
      </div>
      <ol class="group-list">
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(game.id)}
                onChange={({ currentTarget }) =>
                  setTicked(
                    currentTarget.checked
                      ? [...ticked, game.id]
                      : ticked.filter((id) => id !== game.id),
                  )
                }
              />
              <SeatsLine
                rules={rulesOf(game)}
                seats={game.seats.map((seat) => ({
                  ...seat,
                  person: null,
                  standing: seat.chips ?? seat.total,
                }))}
              />
              <span class="soft">
                {timeWords(game.finishedAt)} · {rulesNameOf(game)}
              </span>
            </label>
          </li>
        ))}
      </ol>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + GAMES_AT_ONCE)}>
          {say("history.list.moreButton")}
        </Button>
      )}
      <Form
        button={say("group.add.button", { count: ticked.length })}
        unavailable={ticked.length === 0}
        onSubmit={add}
      >
        {[...strangers].map((stranger) => (
          <label key={stranger} class="row spread">
            {say("group.add.whoIs", { name: shownName(stranger) })}
            <select
              required
              value={renamed.get(stranger) ?? (stranger === YOU ? "" : stranger)}
              onChange={(event) =>
                setRenamed(new Map(renamed).set(stranger, event.currentTarget.value))
              }
            >
              {stranger !== YOU && <option value={stranger}>{say("group.add.newcomer")}</option>}
              {known.map((name) => (
                <option key={name} value={name}>
                  {shownName(name)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </Form>
    </section>
  );
}
