import type { VNode } from "preact";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { grouped } from "../../../../text/words.js";
import { navigate } from "../../../device/address.js";
import { Scroller } from "../../../ui/controls/Scroller.js";
import { hrefTo, type InGroup, pathTo, useLatest } from "../session.js";
import { NotSeen } from "../Unavailable.js";
import {
  type AtChallenge,
  ChallengeTools,
  describeBest,
  describeChallenge,
  describeTurnout,
  isOpenTo,
  OtherTries,
  PlayChallengeLink,
  Turnout,
} from "./parts.js";
import { SetChallenge } from "./SetChallenge.js";
import "../../../ui/results/result-list.css";

function Scores({ group, challenge }: AtChallenge): VNode | null {
  const { me } = group;
  const { rules, turns } = challenge;
  const seen = useLatest(group, "GET api/group/challenges/:challenge", { challenge: challenge.id });
  if (!seen) return seen === null ? <NotSeen /> : null;
  const shown = seen.scores?.map(({ person }) => person) ?? [];
  const others = <OtherTries group={group} challenge={seen} shown={shown} />;
  if (!seen.scores) {
    return (
      <>
        {others}
        {me && seen.finished.includes(me.id) ? (
          // It was played on another device. Opening it takes it if it was handed over, or says what to do.
          <a class="button" href={hrefTo(group, "try", challenge.id)}>
            {say("challenge.scoresButton")}
          </a>
        ) : (
          <p class="soft">{say("challenge.hidden")}</p>
        )}
      </>
    );
  }
  return (
    <>
      {seen.best !== null && <p>{describeBest(seen)}</p>}
      <Scroller label={say("challenge.scoresLabel")}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{say("standings.column.rank")}</th>
              {turns > 1 && <th scope="col">{say("challenge.turnsColumn")}</th>}
              <th scope="col">{say("challenge.scoreColumn")}</th>
            </tr>
          </thead>
          <tbody>
            {seen.scores.map((row) => (
              <tr key={row.person} class={row.person === me?.id ? "current" : undefined}>
                <th scope="row">
                  <span class="soft challenge-rank">{grouped(row.rank)}</span>{" "}
                  <bdi>{shownName(group.nameOf(row.person))}</bdi>
                </th>
                {turns > 1 && (
                  <td class="soft">
                    <bdi>{row.turns.map((score) => scoreText(rules, score)).join(" + ")}</bdi>
                  </td>
                )}
                <td>
                  <b>{scoreText(rules, row.score)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {others}
    </>
  );
}

/** One challenge, at first the latest, beside the way to a new one and the earlier ones. */
export function Challenges({ group, chosen }: InGroup & { chosen: number }): VNode {
  const { me, view } = group;
  const challenge = view.challenges.find(({ id }) => id === chosen) ?? view.challenges.at(0);
  const others = view.challenges.filter((other) => other !== challenge);
  const setter = <SetChallenge group={group} onSet={() => navigate(pathTo(group, "challenges"))} />;
  if (!challenge) return <div class="group-narrow">{setter}</div>;
  return (
    <div class="stack columns">
      <section class="card stack tight">
        <h2>{say("challenge.title")}</h2>
        <p class="soft">{describeChallenge(challenge)}</p>
        <Turnout challenge={challenge} />
        {(me ? isOpenTo(challenge, me) : !challenge.closed) && (
          <PlayChallengeLink group={group} challenge={challenge} />
        )}
        <Scores key={challenge.id} group={group} challenge={challenge} />
        <ChallengeTools group={group} challenge={challenge} />
      </section>
      <div class="stack">
        {setter}
        {others.length > 0 && (
          <nav class="card stack tight" aria-label={say("challenge.others")}>
            <h2>{say("challenge.others")}</h2>
            <ol class="result-list">
              {others.map((other) => (
                <li key={other.id}>
                  <a href={hrefTo(group, "challenges", other.id)}>
                    {describeChallenge(other)}
                    <div class="soft">{describeTurnout(other)}</div>
                  </a>
                </li>
              ))}
            </ol>
          </nav>
        )}
      </div>
    </div>
  );
}
