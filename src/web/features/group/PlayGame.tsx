import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HeatSlot } from "../../../group/api.js";
import type { PersonId } from "../../../ledger/ledger.js";
import { newRecord, parseNewPlayers } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import type { Rules } from "../../../rules/settings.js";
import { shownName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { commaList } from "../../../text/words.js";
import { navigate } from "../../device/address.js";
import type { Mode, SavedGame } from "../../device/local-game/saved-game.js";
import { MODES, savedGame } from "../../device/local-game/saved-game.js";
import { notifyFailure } from "../../device/notices.js";
import { lastTableSetUp } from "../../device/online/visits.js";
import { Button } from "../../ui/controls/Button.js";
import { openGame } from "../../ui/game/start.js";
import { RulesLine } from "../../ui/rules/RulesLine.js";
import { personNow } from "./joining.js";
import { PeopleTicks } from "./people-fields.js";
import type { GroupSession, InGroup } from "./session.js";

/** Starts a game on this device that counts for the group. The players sit in this order. */
export async function startFor(
  group: GroupSession,
  mode: Mode,
  { people, rules, heat }: { people: readonly PersonId[]; rules: Rules; heat?: HeatSlot },
): Promise<void> {
  const players = parseNewPlayers(
    rules,
    people.map((person) => ({ name: group.nameOf(person) })),
  );
  if (!players.ok) return notifyFailure(say("group.play.refused"), sayProblem(players.error));
  const ids = Object.fromEntries(
    players.value.map(({ name }, seat) => [nameKey(name), people[seat]]),
  );
  await openGame(newRecord(rules, players.value), mode, { id: group.view.id, heat, people: ids });
}

/** Who played this device’s last game for the group, or else its owner. */
function usualPlayers({ view, me }: GroupSession, last?: SavedGame): PersonId[] {
  const ids = last?.record.players.map(({ name }) => last.group?.people[nameKey(name)]) ?? [me?.id];
  return [...new Set(ids.flatMap((id) => personNow(view, id ?? null)?.id ?? []))];
}

export function PlayGame({ group }: InGroup): VNode {
  const { view, roster, me } = group;
  const save = savedGame.peek();
  const last = save.group?.id === view.id && !save.group.heat ? save : undefined;
  const [people, setPeople] = useState(() => usualPlayers(group, last));
  const [rules, setRules] = useState(last?.record.rules ?? view.usualRules);

  function openTable(): void {
    lastTableSetUp.update((latest) => ({ ...latest, rules }));
    navigate(`online/${view.id}`);
  }

  return (
    <div class="stack group-narrow">
      <section class="card stack tight">
        <PeopleTicks
          legend={say("group.play.who")}
          people={roster}
          ticked={people}
          onChange={setPeople}
          addsTo={group}
        />
        {people.length > 1 && (
          <p class="soft">
            {say("group.play.order", {
              names: commaList(people.map((person) => shownName(group.nameOf(person)))),
            })}
          </p>
        )}
        <RulesLine rules={rules} onChange={setRules} />
      </section>
      <div class="group-next">
        {MODES.toReversed().map((mode) => (
          <Button
            key={mode}
            look={mode === "real-box" ? "primary" : ""}
            unavailable={people.length === 0}
            onClick={() => startFor(group, mode, { people, rules })}
          >
            {say(`setUp.mode.${mode}.label`)}
          </Button>
        ))}
      </div>
      <section class="card stack tight">
        <h2>{say("group.play.apart")}</h2>
        <div class="row">
          <Button onClick={openTable}>{say("online.title")}</Button>
          {me && (
            <a class="button" href={`#/daily/${view.id}`}>
              {say("group.play.dailyButton")}
            </a>
          )}
        </div>
      </section>
    </div>
  );
}
