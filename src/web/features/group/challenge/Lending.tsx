// A teacher lends their device. The PIN keeps a child to the children’s pages, and is no defence against an expert.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../../text/say.js";
import { navigate } from "../../../device/address.js";
import { type Loan, loan, membershipOf } from "../../../device/group/memberships.js";
import { Button } from "../../../ui/controls/Button.js";
import { Dialog } from "../../../ui/controls/Dialog.js";
import { CodeForm } from "../../../ui/controls/Form.js";
import { Page } from "../../../ui/controls/Page.js";
import { copies } from "../joining.js";
import type { InGroup } from "../session.js";

/** What the device saw with one key must not be shown under the other. */
async function changeHands(group: string, next: Loan | null): Promise<void> {
  loan.update(() => next);
  navigate(`group/${group}`, { replace: true });
  await copies.drop(group);
}

export function LendButton({ group }: InGroup): VNode {
  const [isOpen, setOpen] = useState(false);
  const title = say("class.lend.title");
  async function lend(pin: string): Promise<void> {
    const { memberKey } = await group.ask("GET api/group/keys", {});
    await changeHands(group.view.id, { group: group.view.id, memberKey, pin, person: null });
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{say("class.lend.text")}</p>
          <CodeForm
            label={say("class.lend.pin")}
            button={title}
            isValid={(pin) => /^\d{4}$/.test(pin)}
            onSubmit={lend}
          />
        </Dialog>
      )}
    </>
  );
}

export function TakeBack({ lent }: { lent: Loan }): VNode {
  async function takeBack(typed: string): Promise<void> {
    const own = membershipOf(lent.group);
    const hasLink = own?.role === "organiser" && typed.includes(own.key);
    if (typed !== lent.pin && !hasLink) throw new Error(say("class.lend.wrong"));
    await changeHands(lent.group, null);
  }
  return (
    <Page title={say("class.lend.teacher")}>
      <section class="card stack tight">
        <CodeForm
          label={say("class.lend.pin")}
          button={say("class.lend.backButton")}
          onSubmit={takeBack}
        />
        <a class="button" href={`#/group/${lent.group}`}>
          {say("group.cancelButton")}
        </a>
      </section>
    </Page>
  );
}
