import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isLoopback } from "../../../table/wire.js";
import { isolated } from "../../../text/direction.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { rich } from "../../ui/controls/rich.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { ShareButton } from "../../ui/share/ShareDialog.js";
import { hrefTo, type InGroup, keyLink, useLatest } from "./session.js";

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

export function BigScreenLink({ group }: InGroup): VNode | null {
  const keys = useLatest(group, "GET api/group/keys", {});
  if (!keys) return null;
  return (
    <a class="button" href={`#/watch/${keys.watchKey}`} target="_blank" rel="noreferrer">
      {say("group.bigScreenButton")}
    </a>
  );
}
