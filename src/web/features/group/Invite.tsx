import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SCREEN_CODE } from "../../../group/limits.js";
import { spokenCode } from "../../../table/codes.js";
import { isLoopback } from "../../../table/wire.js";
import { isolated } from "../../../text/direction.js";
import { say } from "../../../text/say.js";
import type { Answer } from "../../device/group/client.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { rich } from "../../ui/controls/rich.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { ShareButton } from "../../ui/share/ShareDialog.js";
import { hrefTo, type InGroup, keyLink, tryChange, useLatest } from "./session.js";

function MemberLink({ group, memberKey }: InGroup & { memberKey: string }): VNode {
  const link = keyLink(group, "member", memberKey);
  return (
    <div class="stack tight group-invite">
      <QrCode text={link} />
      <p>{say("group.invite.how")}</p>
      <ShareButton
        label={say("group.invite.shareButton")}
        title={say("group.link.member.title")}
        text={link}
      />
      {isLoopback(new URL(link).hostname) && <p class="soft">{say("invite.onlyHere")}</p>}
    </div>
  );
}

function OrganisersInvitation({ group }: InGroup): VNode | null {
  const keys = useLatest(group, "GET api/group/keys", {});
  return keys ? <MemberLink group={group} memberKey={keys.memberKey} /> : null;
}

/** The members’ link, and never the organiser’s own. */
function Invitation({ group }: InGroup): VNode {
  return group.isOrganiser ? (
    <OrganisersInvitation group={group} />
  ) : (
    <MemberLink group={group} memberKey={group.key} />
  );
}

export function InviteButton({ group }: InGroup): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{say("group.invite.button")}</Button>
      {isOpen && (
        <Dialog title={isolated(group.view.name)} onClose={() => setOpen(false)}>
          <Invitation group={group} />
        </Dialog>
      )}
    </>
  );
}

/** What a group that has yet to play needs first. */
export function InviteCard({ group }: InGroup): VNode {
  return (
    <section class="card stack tight">
      <h2>{say("group.invite.title")}</h2>
      <Invitation group={group} />
      {group.isOrganiser && (
        <p class="soft">
          {rich("group.invite.keepLink", {
            link: (words) => <a href={hrefTo(group, "organise")}>{words}</a>,
          })}
        </p>
      )}
    </section>
  );
}

/** It asks for the screen’s key each time, since that changes with the group’s links. */
export function BigScreenLink({ group }: InGroup): VNode {
  const [screen, setScreen] = useState<Answer<"POST api/group/screen">>();
  const open = async (): Promise<void> => setScreen(await group.ask("POST api/group/screen", {}));
  const address = new URL("tv", group.view.site ?? location.href);
  return (
    <>
      <Button onClick={() => tryChange(open)}>{say("group.bigScreenButton")}</Button>
      {screen && (
        <Dialog title={say("group.bigScreenButton")} onClose={() => setScreen(undefined)}>
          <div class="stack tight screen-code">
            <p>{say("bigScreen.pair.address")}</p>
            <b dir="ltr" translate={false}>
              {address.href.replace("https://", "")}
            </b>
            <p>{say("bigScreen.pair.code", SCREEN_CODE)}</p>
            <b dir="ltr" translate={false}>
              {spokenCode(screen.code)}
            </b>
            {isLoopback(address.hostname) && <p class="soft">{say("invite.onlyHere")}</p>}
            <a class="button" href={`#/watch/${screen.key}`} target="_blank" rel="noreferrer">
              {say("bigScreen.pair.hereButton")}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}
