import type { VNode } from "preact";
import { shownName } from "../../../../text/player.js";
import { say, sentences } from "../../../../text/say.js";
import { BigScreenLink, InviteButton, InviteCard } from "../Invite.js";
import { hrefTo, type InGroup } from "../session.js";
import { isElsewhere } from "./ChallengeGame.js";
import {
  describeChallenge,
  describeTurnout,
  isOpenTo,
  PlayChallengeLink,
  SetChallenge,
} from "./Challenges.js";
import { LendButton } from "./Lending.js";

/** All that a child sees between games. Its one main button is today’s challenge, else a missed one, else practice. */
export function ChildsDesk({ group }: InGroup): VNode | null {
  const { me, view } = group;
  const [latest, ...earlier] = view.challenges;
  if (!me) return null;
  const name = shownName(me.name);
  const isDone = latest?.finished.includes(me.id);
  const missed = earlier.find(
    (one) => isOpenTo(one, me) && !isElsewhere({ group, me, id: one.id }),
  );
  return (
    <section class="card stack group-narrow child-desk">
      <h2>{isDone ? say("class.wellDone", { name }) : say("class.hello", { name })}</h2>
      {latest && isOpenTo(latest, me) ? (
        <PlayChallengeLink group={group} challenge={latest} />
      ) : (
        <>
          {(isDone || !missed) && (
            <p role="status">{say(isDone ? "class.finished" : "class.wait")}</p>
          )}
          {missed && (
            <a class="button primary" href={hrefTo(group, "try", missed.id)}>
              {say("class.catchUpButton")}
            </a>
          )}
          <a class={missed ? "button quiet" : "button primary"} href={hrefTo(group, "practice")}>
            {say("class.practiseButton")}
          </a>
        </>
      )}
    </section>
  );
}

/** The page that a teacher projects. It has the code to join by, so it names no child. */
export function TeachersDesk({ group }: InGroup): VNode {
  const [latest] = group.view.challenges;
  return (
    <div class="stack columns">
      <div class="stack">
        {latest && (
          <section class="card stack tight">
            <h2>{say("challenge.title")}</h2>
            <p class="soft">{describeChallenge(latest)}</p>
            <p role="status">
              {sentences(
                describeTurnout(latest),
                latest.closed && say("groupRefusal.plain.challenge-closed"),
              )}
            </p>
          </section>
        )}
        <InviteCard group={group} />
        <div class="row">
          <InviteButton group={group} />
          <BigScreenLink group={group} />
          <LendButton group={group} />
        </div>
      </div>
      <SetChallenge group={group} onSet={() => scrollTo(0, 0)} />
    </div>
  );
}
