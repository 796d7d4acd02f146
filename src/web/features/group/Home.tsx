import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { shownName } from "../../../text/player.js";
import { rulesName } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { Champions } from "../../ui/standings/Champions.js";
import { PeriodPicker } from "../../ui/standings/PeriodPicker.js";
import { ALL_TIME, type Period, periodTitle } from "../../ui/standings/periods.js";
import { StandingsTable } from "../../ui/standings/StandingsTable.js";
import { isOpenTo, PlayChallengeLink } from "./challenge/parts.js";
import { HeatCard } from "./heats/HeatCard.js";
import { BigScreenLink, InviteButton, InviteCard } from "./Invite.js";
import { type GroupSession, hrefTo, type InGroup, useLatest, useStandings } from "./session.js";
import { NotSeen } from "./Unavailable.js";

function GroupStandings({ group }: InGroup): VNode | null {
  const [period, setPeriod] = useState(ALL_TIME);
  const [rules, setRules] = useState("");
  const standings = useStandings(group, period, rules || undefined);
  // The pickers stay when the device has no copy of what was picked.
  const choices = useRef(standings);
  choices.current = standings ?? choices.current;
  if (!choices.current) return standings === null ? <NotSeen look="card" /> : null;
  const { span, rules: played } = choices.current;
  if (!span) return <p>{say("group.home.noGames")}</p>;
  const chosen = played.find(({ key }) => key === rules);
  const about = [group.view.name, periodTitle(period), chosen && rulesName(chosen.rules)];
  function choosePeriod(next: Period): void {
    setPeriod(next);
    setRules("");
  }
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{say("standings.title")}</h2>
        <div class="row">
          <PeriodPicker span={span} period={period} onChange={choosePeriod} />
          {(played.length > 1 || rules) && (
            <select
              aria-label={say("group.rules.title")}
              value={rules}
              onChange={(event) => setRules(event.currentTarget.value)}
            >
              <option value="">{say("group.rules.all")}</option>
              {played.map((each) => (
                <option key={each.key} value={each.key}>
                  {rulesName(each.rules)}
                </option>
              ))}
            </select>
          )}
        </div>
      </div>
      {standings ? (
        <StandingsTable standings={standings} own={group.me?.id} about={about} />
      ) : (
        <NotSeen />
      )}
      {standings && standings.unjudged > 0 && (
        <p class="soft">{say("history.trend.judging", { count: standings.unjudged })}</p>
      )}
    </section>
  );
}

function GroupChampions({ group }: InGroup): VNode | null {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const roll = useLatest(group, "GET api/group/champions", { query: { timeZone } });
  return roll ? <Champions {...roll} titleOf={(id) => shownName(group.nameOf(id))} /> : null;
}

/** The one thing that waits for this person, if any: their table in the heats, or a challenge. */
function dueFrom(group: GroupSession): VNode | null {
  const { view, me } = group;
  const { evening } = view;
  if (evening && evening.champion === null) {
    const table = evening.rounds.flat().find(({ next }) => me && next?.people.includes(me.id));
    if (table) return <HeatCard group={group} evening={evening} table={table} />;
    return (
      <a class="button primary" href={hrefTo(group, "heats")}>
        {say("group.home.heatsButton")}
      </a>
    );
  }
  const [latest] = view.challenges;
  return me && latest && isOpenTo(latest, me) ? (
    <PlayChallengeLink group={group} challenge={latest} />
  ) : null;
}

export function Home({ group }: InGroup): VNode {
  const due = dueFrom(group);
  const isNew = group.isOrganiser && group.view.results === 0 && !group.isOffline && !due;
  return (
    <div class={isNew ? "stack group-narrow" : "stack"}>
      <div class="group-next">
        {due}
        <a class={due ? "button" : "button primary"} href={hrefTo(group, "play")}>
          {say("group.home.playButton")}
        </a>
        {!isNew && <InviteButton group={group} />}
        {!isNew && <BigScreenLink group={group} />}
      </div>
      {isNew ? (
        <InviteCard group={group} />
      ) : (
        <div class="stack group-standings">
          <GroupStandings group={group} />
          <GroupChampions group={group} />
        </div>
      )}
    </div>
  );
}
