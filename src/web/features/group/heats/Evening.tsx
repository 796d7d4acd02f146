import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EveningView } from "../../../../group/api.js";
import { MOST_SEATS } from "../../../../group/limits.js";
import type { PersonId } from "../../../../ledger/ledger.js";
import { oneTurnEach } from "../../../../ledger/one-box.js";
import { say } from "../../../../text/say.js";
import { ask } from "../../../ui/controls/ask.js";
import { Button } from "../../../ui/controls/Button.js";
import { Choice } from "../../../ui/controls/Choice.js";
import { Form } from "../../../ui/controls/Form.js";
import { RulesLine } from "../../../ui/rules/RulesLine.js";
import { eveningTitle } from "../../../ui/standings/periods.js";
import { ShareLines, scoresLine } from "../../../ui/standings/ShareLines.js";
import { BigScreenLink, InviteButton } from "../Invite.js";
import { PeopleTicks } from "../people-fields.js";
import type { InGroup } from "../session.js";
import { tryChange } from "../session.js";
import { describeChampion, HeatCard, titleOf } from "./HeatCard.js";

function Draw({ group }: InGroup): VNode {
  const { roster } = group;
  const [people, setPeople] = useState<PersonId[]>([]);
  const [rules, setRules] = useState(group.view.usualRules);
  return (
    <section class="card stack tight group-narrow">
      <div class="row spread">
        <h2>{say("heats.title")}</h2>
        <Button onClick={() => setPeople(roster.map(({ id }) => id))}>
          {say("group.tickAllButton")}
        </Button>
      </div>
      <p class="soft">{say("heats.help")}</p>
      <PeopleTicks
        legend={say("heats.who")}
        people={roster}
        ticked={people}
        onChange={setPeople}
        addsTo={group}
      />
      <RulesLine rules={rules} onChange={setRules} />
      <Form
        button={say("heats.drawButton", { count: people.length })}
        onSubmit={() => group.change("POST api/group/evening", { body: { people, rules } })}
      />
    </section>
  );
}

function Latecomers({ group, evening }: InGroup & { evening: EveningView }): VNode {
  const [first] = evening.rounds;
  const absent = group.roster.filter(({ id }) => !first.some(({ seats }) => seats.includes(id)));
  const [ticked, setTicked] = useState<PersonId[]>([]);
  const [chosen, setChosen] = useState(0);
  const people = ticked.filter((person) => absent.some(({ id }) => id === person));
  const sizeOf = (table: number): number =>
    first.find(({ number }) => number === table)?.seats.length ?? 0;
  const fitting = evening.open.filter((table) => sizeOf(table) + people.length <= MOST_SEATS);
  const [emptiest] = fitting.filter(sizeOf).sort((a, b) => sizeOf(a) - sizeOf(b));
  const table = fitting.includes(chosen) ? chosen : (emptiest ?? fitting[0]);
  async function seat(): Promise<void> {
    for (const person of people)
      await group.change("POST api/group/evening/people", { body: { person, table } });
  }
  return (
    <details class="card">
      <summary>{say("heats.late.fold")}</summary>
      <div class="stack tight">
        <PeopleTicks
          legend={say("heats.who")}
          people={absent}
          ticked={people}
          onChange={setTicked}
          addsTo={group}
        />
        <Form
          button={say("heats.late.button")}
          unavailable={people.length === 0 || !table}
          onSubmit={seat}
        >
          <Choice
            legend={say("heats.late.where", { most: MOST_SEATS })}
            value={table}
            onChange={setChosen}
            options={fitting.map((value) =>
              sizeOf(value)
                ? { value, label: say("heats.table", { table: value, playOff: false }) }
                : { value, label: say("heats.late.newTable"), note: say("heats.late.newNote") },
            )}
          />
        </Form>
      </div>
    </details>
  );
}

function Leavers({ group, evening }: InGroup & { evening: EveningView }): VNode {
  const { left, rounds } = evening;
  const drawn = rounds[0].flatMap(({ seats }) => seats);
  function change(ticked: PersonId[]): void {
    const [person] = [...ticked, ...left].filter((id) => ticked.includes(id) !== left.includes(id));
    void tryChange(() =>
      group.change("PUT api/group/evening/people/:person", {
        person,
        body: { left: ticked.includes(person) },
      }),
    );
  }
  return (
    <details class="card">
      <summary>{say("heats.leaveFold")}</summary>
      <PeopleTicks
        legend={say("heats.leaveLegend")}
        people={group.roster.filter(({ id }) => drawn.includes(id))}
        ticked={left}
        onChange={change}
      />
    </details>
  );
}

const TABLES_SHARED = 6;

/** The champion, and the games of the latest tables to have played, with the final first. */
function ShareEvening({ group, evening }: InGroup & { evening: EveningView }): VNode | null {
  const { rounds, rules, champion, startedAt } = evening;
  const tables = rounds.toReversed().flat();
  const played = tables.filter(({ games }) => games.length > 0).slice(0, TABLES_SHARED);
  if (played.length === 0) return null;
  const lines = played.flatMap((table) =>
    table.games.map(({ seats }, game) => {
      const scores = scoresLine(game > 0 ? oneTurnEach(rules) : rules, seats);
      return `${titleOf({ evening, table }, game)} – ${scores}`;
    }),
  );
  if (champion) lines.unshift(describeChampion(group, evening));
  return <ShareLines about={[group.view.name, eveningTitle(startedAt)]} lines={lines} />;
}

export function Evening({ group }: InGroup): VNode {
  const { evening } = group.view;
  if (!evening) {
    return group.isOrganiser ? <Draw group={group} /> : <p class="card">{say("heats.none")}</p>;
  }
  const isOver = evening.champion !== null;
  async function end(): Promise<void> {
    const agreed = await ask({
      title: say(isOver ? "heats.end.overTitle" : "heats.end.title"),
      text: say("heats.end.text"),
      yes: say("heats.end.button"),
    });
    if (agreed) await tryChange(() => group.change("DELETE api/group/evening", {}));
  }
  return (
    <>
      {isOver && <h2 class="card heat-champion">{describeChampion(group, evening)}</h2>}
      {evening.rounds.map((tables, round) => (
        <section key={round} class="stack tight">
          <h2>{say("heats.round", { round: round + 1 })}</h2>
          <div class="heat-tables">
            {tables.map((table) => (
              <HeatCard key={table.number} group={group} evening={evening} table={table} />
            ))}
          </div>
        </section>
      ))}
      {evening.open.length > 0 && <Latecomers group={group} evening={evening} />}
      {/* Someone’s leaving may be what ended it, and that may have been a slip. */}
      {(!isOver || evening.left.length > 0) && <Leavers group={group} evening={evening} />}
      <div class="group-next">
        <ShareEvening group={group} evening={evening} />
        <InviteButton group={group} />
        <BigScreenLink group={group} />
        {group.isOrganiser && <Button onClick={end}>{say("heats.end.button")}</Button>}
      </div>
    </>
  );
}
