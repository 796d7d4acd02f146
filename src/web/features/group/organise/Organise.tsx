import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Keys } from "../../../../group/api.js";
import { KEEP_YEARS } from "../../../../group/limits.js";
import type { Role } from "../../../../ledger/ledger.js";
import { isolated } from "../../../../text/direction.js";
import { say, sentences } from "../../../../text/say.js";
import { navigate } from "../../../device/address.js";
import { fetchFile } from "../../../device/group/client.js";
import { describeUnsent, waitingFor } from "../../../device/group/unsent.js";
import { outbox } from "../../../device/ledger/device.js";
import { notify } from "../../../device/notices.js";
import { download } from "../../../device/share/download.js";
import { downloadCsv } from "../../../device/share/download-csv.js";
import { ask } from "../../../ui/controls/ask.js";
import { Button } from "../../../ui/controls/Button.js";
import { Form } from "../../../ui/controls/Form.js";
import { TextField } from "../../../ui/controls/TextField.js";
import { ShareDialog } from "../../../ui/share/ShareDialog.js";
import { BigScreenLink, InviteButton } from "../Invite.js";
import { forgetGroup, updateMembership } from "../joining.js";
import { type InGroup, keyLink, tryChange } from "../session.js";
import { People } from "./People.js";
import "./organise.css";

const ROLES = ["organiser", "member", "watch"] as const;
const FILES = ["export.json", "results.csv", "challenges.csv"] as const;

interface LinkProps extends InGroup {
  show: (role: Role, keys: Keys) => void;
}

function Links({ group, show }: LinkProps): VNode {
  return (
    <section class="card stack">
      <h2>{say("organise.links")}</h2>
      {ROLES.map((role) => (
        <section key={role} class="stack tight" aria-label={say(`group.link.${role}.title`)}>
          <div>
            <h3>{say(`group.link.${role}.title`)}</h3>
            <p class="soft">{say(`group.link.${role}.note`)}</p>
          </div>
          <div class="row">
            {role === "member" && <InviteButton group={group} />}
            {role === "watch" && <BigScreenLink group={group} />}
            <Button
              look={role === "organiser" ? "primary" : "quiet"}
              onClick={() =>
                tryChange(async () => show(role, await group.ask("GET api/group/keys", {})))
              }
            >
              {say("share.openButton")}
            </Button>
          </div>
        </section>
      ))}
    </section>
  );
}

function Keeping({ group }: InGroup): VNode {
  const { view, key } = group;
  const [name, setName] = useState(view.name);

  async function save(file: (typeof FILES)[number]): Promise<void> {
    const content = await fetchFile(key, `GET api/group/${file}`);
    if (file.endsWith(".csv")) downloadCsv(`${view.name} ${file}`, await content.text());
    else download(`${view.name} ${file}`, content, content.type);
  }

  return (
    <section class="card stack">
      <Form
        button={say("organise.renameButton")}
        look=""
        onSubmit={() => group.change("PATCH api/group", { body: { name } })}
      >
        <TextField required label={say("group.nameLabel")} value={name} onChange={setName} />
      </Form>
      <p class="soft">{say("group.keptFor", { years: KEEP_YEARS })}</p>
      <div class="row">
        {FILES.filter((file) => !(view.isClass && file === "results.csv")).map((file) => (
          <Button key={file} onClick={() => tryChange(() => save(file))}>
            {say(`organise.file.${file}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}

function ForGood({ group, show }: LinkProps): VNode {
  const { view } = group;

  async function replace(role: Role): Promise<void> {
    const agreed = await ask({
      title: say(`group.link.${role}.title`),
      text: say("organise.replace.text"),
      yes: say("organise.replace.yesButton"),
    });
    if (!agreed) return;
    const keys = await group.ask("POST api/group/keys", { body: { role } });
    if (role !== "organiser") return show(role, keys);
    updateMembership(group.view.id, () => ({ key: keys.organiserKey }));
    notify({ text: say("organise.replace.done") });
  }

  async function remove(): Promise<void> {
    const agreed = await ask({
      title: say("organise.delete.title", { group: isolated(view.name) }),
      text: sentences(say("organise.delete.text"), describeUnsent(view.id)),
      yes: say("organise.delete.button"),
      forGood: true,
    });
    if (!agreed) return;
    await group.ask("DELETE api/group", {});
    navigate("groups", { replace: true });
    forgetGroup(view.id);
    for (const entry of waitingFor(view.id)) await outbox.drop(entry);
  }

  return (
    <section class="card stack tight organise-for-good">
      <h2>{say("organise.forGood")}</h2>
      <details>
        <summary>{say("organise.replace.fold")}</summary>
        <div class="row">
          {ROLES.map((role) => (
            <Button key={role} look="danger" onClick={() => tryChange(() => replace(role))}>
              {say(`group.link.${role}.title`)}
            </Button>
          ))}
        </div>
      </details>
      <div class="row">
        <Button look="danger" onClick={() => tryChange(remove)}>
          {say("organise.delete.button")}
        </Button>
      </div>
    </section>
  );
}

export function Organise({ group }: InGroup): VNode {
  const [shared, setShared] = useState<{ role: Role; link: string }>();
  const show = (role: Role, keys: Keys): void =>
    setShared({ role, link: keyLink(group, role, keys[`${role}Key`]) });
  return (
    <div class="stack columns">
      <div class="stack">
        <Links group={group} show={show} />
        <People group={group} />
      </div>
      <div class="stack">
        <Keeping group={group} />
        <ForGood group={group} show={show} />
      </div>
      {shared && (
        <ShareDialog
          title={say(`group.link.${shared.role}.title`)}
          text={shared.link}
          onClose={() => setShared(undefined)}
        />
      )}
    </div>
  );
}
