import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { WhoIsWho } from "../../../../ledger/files.js";
import type { PersonId } from "../../../../ledger/ledger.js";
import { say } from "../../../../text/say.js";
import { navigate } from "../../../device/address.js";
import { addToGroup, questionsForGroup } from "../../../device/files/to-group.js";
import { history, sendWaiting, waiting } from "../../../device/ledger/device.js";
import { readKeptGames } from "../../../device/ledger/kept-games.js";
import { notify } from "../../../device/notices.js";
import { ownPerson } from "../../../device/players/own-person.js";
import { dailySave } from "../../../device/storage/daily-tries.js";
import { useAnswer } from "../../../device/worker/use-answer.js";
import { Button } from "../../../ui/controls/Button.js";
import { Form } from "../../../ui/controls/Form.js";
import { askWhoIsWho } from "../../../ui/files/WhoIsWho.js";
import { GameLine, keptLine, MoreRow } from "../../../ui/results/GameLine.js";
import { type GroupSession, type InGroup, pathTo } from "../session.js";

const GAMES_AT_ONCE = 20;

/** Those who are new join now or, without a connection, by name with their first game. */
async function admit(
  group: GroupSession,
  whoIsWho: WhoIsWho,
): Promise<Map<PersonId, { name: string; id?: PersonId }>> {
  const names = [...whoIsWho.values()].filter((answer) => typeof answer === "string");
  const canJoin = names.length > 0 && !group.isOffline;
  const joined = canJoin ? await group.change("POST api/group/people", { body: { names } }) : null;
  return new Map(
    Array.from(whoIsWho, ([id, answer]) => [
      id,
      typeof answer === "string"
        ? { name: answer, id: joined?.people[names.indexOf(answer)] }
        : { name: group.nameOf(answer), id: answer },
    ]),
  );
}

export function AddFromHistory({ group }: InGroup): VNode | null {
  const { roster, me, view } = group;
  const games = useAnswer(readKeptGames, []);
  const [shown, setShown] = useState(GAMES_AT_ONCE);
  const [ticked, setTicked] = useState<string[]>([]);
  if (!games) return null;
  if (games.length === 0) return <p class="card">{say("group.add.none")}</p>;

  async function add(): Promise<void> {
    const own = me ? { name: ownPerson.peek().name, person: me.id } : undefined;
    const whoIsWho = await askWhoIsWho({
      questions: await questionsForGroup(history, ticked, { id: view.id, roster, own }),
      roster,
      text: say("group.add.whoText"),
      button: say("group.add.button", { count: ticked.length }),
    });
    if (!whoIsWho) return;
    const people = await admit(group, whoIsWho);
    await addToGroup(history, ticked, view.id, people, dailySave.peek().tries);
    await sendWaiting();
    const isSent = !waiting.peek().some((entry) => entry.group === view.id);
    if (isSent) notify({ text: say("group.add.done"), brief: true });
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
      <ol class="result-list">
        {games.slice(0, shown).map(({ id, game }) => (
          <li key={id}>
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(id)}
                onChange={({ currentTarget }) =>
                  setTicked(
                    currentTarget.checked
                      ? [...ticked, id]
                      : ticked.filter((other) => other !== id),
                  )
                }
              />
              <GameLine {...keptLine(history.ledger, game)} />
            </label>
          </li>
        ))}
        {games.length > shown && <MoreRow onMore={() => setShown(shown + GAMES_AT_ONCE)} />}
      </ol>
      <Form
        button={say("group.add.button", { count: ticked.length })}
        unavailable={ticked.length === 0}
        onSubmit={add}
      />
    </section>
  );
}
