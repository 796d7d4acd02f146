import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Keys } from "../../../group/api.js";
import { KEEP_YEARS } from "../../../group/limits.js";
import { isolated } from "../../../text/direction.js";
import { say, sentences } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { request } from "../../device/group/client.js";
import { type Membership, memberships } from "../../device/group/memberships.js";
import { describeUnsent } from "../../device/group/unsent.js";
import { sendWaiting } from "../../device/ledger/device.js";
import { notifyFailure } from "../../device/notices.js";
import { useNeedsInvitation } from "../../device/online/invitation.js";
import { tablesOffered } from "../../device/online/offered.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Form } from "../../ui/controls/Form.js";
import { Icon } from "../../ui/controls/Icon.js";
import { Page } from "../../ui/controls/Page.js";
import { TextField } from "../../ui/controls/TextField.js";
import { importFile } from "../../ui/files/import-file.js";
import { PasteLink } from "../../ui/share/PasteLink.js";
import { forgetGroup, join, keyIn } from "./joining.js";
import { useNameList } from "./names/NameList.js";
import { CannotOpen, NoGroups } from "./Unavailable.js";
import "./group.css";

/** Opens a member’s or an organiser’s link. Its key leaves the address at once, where others could see it. */
export function JoinGroup({ rest }: ScreenProps): VNode {
  const [error, setError] = useState<Error>();
  useEffect(() => {
    if (!tablesOffered) return;
    setError(undefined);
    join(keyIn(rest)).then((path) => {
      navigate(path, { replace: true });
      // What an old key could not send, the new one can.
      return sendWaiting();
    }, setError);
  }, [rest]);
  if (!tablesOffered) return <NoGroups />;
  return error ? <CannotOpen error={error} /> : <Page title={say("group.opening")} />;
}

/** If the new group cannot be opened just now, its link stays in the address, so that it is not lost. */
async function enter({ organiserKey }: Keys): Promise<void> {
  navigate(await join(organiserKey).catch(() => `join/${organiserKey}`));
}

function NewGroup(): VNode {
  const [name, setName] = useState("");
  const [isClass, setClass] = useState(false);
  const { field, names, isFaulty } = useNameList(isClass);

  async function make(): Promise<void> {
    const keys = await request(null, "POST api/groups", { body: { name, isClass } });
    const adding =
      names.length > 0 && request(keys.organiserKey, "POST api/group/people", { body: { names } });
    const failure = await Promise.resolve(adding).then(
      () => null,
      (error: Error) => error,
    );
    await enter(keys);
    // Only now, since a change of screen clears it.
    if (failure) notifyFailure(say("group.make.namesFailed"), failure);
  }

  return (
    <section class="card stack tight">
      <h2>{say("group.make.title")}</h2>
      <Form button={say("group.make.button")} unavailable={isFaulty} onSubmit={make}>
        <Choice
          legend={say("group.make.kindLegend")}
          value={isClass}
          onChange={setClass}
          options={[
            { value: false, label: say("group.make.friends"), note: say("group.make.friendsNote") },
            { value: true, label: say("group.make.class"), note: say("group.make.classNote") },
          ]}
        />
        <TextField required label={say("group.nameLabel")} value={name} onChange={setName} />
        {field}
        <p class="soft">
          {sentences(say("group.make.note"), say("group.keptFor", { years: KEEP_YEARS }))}
        </p>
      </Form>
    </section>
  );
}

async function leave({ id, name, role }: Membership): Promise<void> {
  const agreed = await ask({
    title: say("group.forget.title", { group: isolated(name) }),
    text: sentences(
      say(role === "organiser" ? "group.forget.organiserText" : "group.forget.text"),
      describeUnsent(id),
    ),
    yes: say("group.forget.button"),
  });
  if (agreed) forgetGroup(id);
}

/** This device’s groups, and the way to a new one. */
export function Groups(): VNode {
  const needsInvitation = useNeedsInvitation();
  if (!tablesOffered) return <NoGroups />;
  return (
    <Page title={say("group.menuTitle")}>
      {memberships.value.length > 0 && (
        <nav class="card stack tight" aria-label={say("group.list.link")}>
          {memberships.value.map((membership) => (
            <div key={membership.id} class="group-line">
              <a class="button" href={`#/group/${membership.id}`}>
                <bdi>{membership.name}</bdi>
              </a>
              <Button
                look="quiet"
                label={say("group.forget.label", { group: membership.name })}
                onClick={() => leave(membership)}
              >
                <Icon name="close" />
              </Button>
            </div>
          ))}
        </nav>
      )}
      {needsInvitation ? (
        <p class="card">{say("invitation.needed")}</p>
      ) : (
        <>
          <NewGroup />
          <div class="row">
            <Button onClick={() => importFile()}>{say("group.importButton")}</Button>
          </div>
        </>
      )}
      <PasteLink />
    </Page>
  );
}
