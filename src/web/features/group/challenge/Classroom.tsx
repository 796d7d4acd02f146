import type { VNode } from "preact";
import { atLevel } from "../../../../group/levels.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { BigScreenLink, InviteButton, InviteCard } from "../Invite.js";
import { hrefTo, type InGroup } from "../session.js";
import { isElsewhere } from "./ChallengeGame.js";
import { LendButton } from "./Lending.js";
import { describeChallenge, isOpenTo, PlayChallengeLink, Turnout } from "./parts.js";
import { SetChallenge } from "./SetChallenge.js";

/** All that a child sees between games. Its one main button is today’s challenge, else a missed one, else practice. */
export function ChildsDesk({ group }: InGroup): VNode | null {
  const { me, view } = group;
  const [latest, ...earlier] = view.challenges;
  if (!me) return null;
  const name = shownName(me.name);
  const isDone = latest?.finished.includes(me.id);
  const open = earlier.filter((one) => isOpenTo(one, me));
  // A try that waits to be handed over must not hold up the others.
  const missed = open.find(({ id }) => !isElsewhere({ group, me, id })) ?? open.at(0);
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
  const setter = <SetChallenge group={group} onSet={() => scrollTo(0, 0)} />;
  return (
    <div class="stack columns">
      {!latest && setter}
      <div class="stack">
        {latest && (
          <section class="card stack tight">
            <h2>{say("challenge.title")}</h2>
            <p class="soft">
              {describeChallenge({ ...latest, rules: atLevel(group.view.level, latest.rules) })}
            </p>
            <Turnout challenge={latest} />
          </section>
        )}
        <div class="group-next">
          <InviteButton group={group} />
          <BigScreenLink group={group} />
          <LendButton group={group} />
        </div>
        <InviteCard group={group} />
      </div>
      {latest && setter}
    </div>
  );
}
