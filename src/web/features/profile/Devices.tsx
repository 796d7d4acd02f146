import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PROFILE_LIMITS, type ProfileView } from "../../../profile/api.js";
import { spokenCode } from "../../../table/codes.js";
import { say, sentences } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { dateWords } from "../../device/dates.js";
import { attempt, notify } from "../../device/notices.js";
import { tablesOffered } from "../../device/online/offered.js";
import { askProfile } from "../../device/profile/client.js";
import { joinProfile, leaveProfile, profile, syncProfile } from "../../device/profile/profile.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { NotificationSwitch } from "../../ui/controls/Notifications.js";
import { Page } from "../../ui/controls/Page.js";
import { QrCode } from "../../ui/qr/QrCode.js";
import { PasteLink } from "../../ui/share/PasteLink.js";
import { ShareDialog } from "../../ui/share/ShareDialog.js";
import { KeepHistory } from "../../ui/sync/KeepHistory.js";
import "./devices.css";

const POLL_MS = 2000;

interface Shown {
  view: ProfileView;
}

/** A secret is only ever in the hash, which a browser sends to no server. */
function linkWith({ site }: ProfileView, secret: string): string {
  return new URL(`#/devices/${secret}`, site ?? location.href).href;
}

const tryTo = <T,>(work: () => Promise<T>): Promise<T | undefined> =>
  attempt(say("devices.failed"), work);

function confirm(title: string, text: string, forGood = false): Promise<boolean> {
  return ask({ title, text, yes: title, no: say("group.cancelButton"), forGood });
}

function AddDevice({ view }: Shown): VNode {
  const [offer, setOffer] = useState<{ code: string; among: ProfileView["devices"] }>();
  const isTaken = offer && view.devices.some(({ id }) => !offer.among.some((old) => old.id === id));
  useEffect(() => {
    if (!offer) return undefined;
    const poll = setInterval(syncProfile, POLL_MS);
    const expiry = setTimeout(() => setOffer(undefined), PROFILE_LIMITS.codeMinutes * 60_000);
    if (isTaken) {
      setOffer(undefined);
      notify({ text: say("devices.added"), brief: true });
    }
    return () => {
      clearInterval(poll);
      clearTimeout(expiry);
    };
  }, [offer, isTaken]);

  async function add(): Promise<void> {
    const { code } = await askProfile("POST api/profile/code", {});
    setOffer({ code, among: view.devices });
  }
  return (
    <div class="row">
      <Button look="primary" onClick={() => tryTo(add)}>
        {say("devices.add")}
      </Button>
      {offer && (
        <Dialog title={say("devices.add")} onClose={() => setOffer(undefined)}>
          <div class="device-offer stack tight">
            <QrCode text={linkWith(view, offer.code)} />
            <p>{say("devices.addHow")}</p>
            <p class="device-code" translate={false} dir="ltr">
              {spokenCode(offer.code)}
            </p>
            <p class="soft">{say("devices.addOnce", { minutes: PROFILE_LIMITS.codeMinutes })}</p>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function DeviceList({ view: { devices, recovery } }: Shown): VNode {
  async function signOut({ id, isThis }: (typeof devices)[number]): Promise<void> {
    const isLast = devices.length === 1 && !recovery;
    const text = sentences(
      say("devices.signOut.text"),
      isLast && say("devices.signOut.last"),
      !isThis && say("devices.signOut.stolen"),
    );
    if (!(await confirm(say("devices.signOut.button"), text, isLast))) return;
    if (isThis) await leaveProfile(id);
    else await askProfile("DELETE api/profile/devices/:id", { id }).then(syncProfile);
  }
  return (
    <ul class="devices">
      {devices.map((device) => (
        <li key={device.id}>
          <span id={device.id}>
            <bdi translate={!device.name}>{device.name || say("devices.unnamed")}</bdi>{" "}
            <small class="soft">
              {device.isThis
                ? say("devices.thisOne")
                : say("devices.lastUsed", { date: dateWords(Date.parse(device.used)) })}
            </small>
          </span>
          <Button look="quiet" describedBy={device.id} onClick={() => tryTo(() => signOut(device))}>
            {say("devices.signOut.button")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Recovery({ view }: Shown): VNode {
  const [link, setLink] = useState("");
  const label = say(view.recovery ? "devices.recovery.replace" : "devices.recovery.make");
  async function make(): Promise<void> {
    if (view.recovery && !(await confirm(label, say("devices.recovery.oldStops")))) return;
    setLink(linkWith(view, (await askProfile("POST api/profile/recovery", {})).key));
    await syncProfile();
  }
  return (
    <section class="card stack tight">
      <h2>{say("devices.recovery.title")}</h2>
      <p>{say("devices.recovery.text")}</p>
      <div class="row">
        <Button onClick={() => tryTo(make)}>{label}</Button>
      </div>
      {link && (
        <ShareDialog title={say("devices.recovery.title")} text={link} onClose={() => setLink("")}>
          <p>{say("devices.recovery.text")}</p>
        </ShareDialog>
      )}
    </section>
  );
}

async function deleteAll(): Promise<void> {
  if (await confirm(say("devices.delete.button"), say("devices.delete.text"), true))
    await leaveProfile();
}

/** Joining gives the other side all that this device has, so a link alone never does it. */
async function follow(code: string): Promise<void> {
  navigate("devices", { replace: true });
  if (!(await confirm(say("devices.join.button"), say("devices.join.text")))) return;
  await joinProfile(code);
  notify({ text: say("devices.added"), brief: true });
}

/** `rest` may be a code or a recovery key. */
export function Devices({ rest }: ScreenProps): VNode {
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => void syncProfile().then(() => setAsked(true)), []);
  useEffect(() => {
    if (rest && tablesOffered) void tryTo(() => follow(rest));
  }, [rest]);
  if (!tablesOffered) return <Page title={say("app.noSuchPage")} />;
  const view = profile.value;
  return (
    <Page title={say("devices.title")}>
      {view === undefined && hasAsked && <p class="card">{say("online.unreachable")}</p>}
      {view && (
        <>
          <section class="card stack tight">
            <p>{say("devices.intro")}</p>
            <DeviceList view={view} />
            <AddDevice view={view} />
            <NotificationSwitch />
          </section>
          <section class="card">
            <KeepHistory />
          </section>
          <Recovery view={view} />
        </>
      )}
      {view !== undefined && <PasteLink note={view ? undefined : say("devices.none")} />}
      {view && (
        <div class="row">
          <Button look="danger" onClick={() => tryTo(deleteAll)}>
            {say("devices.delete.button")}
          </Button>
        </div>
      )}
    </Page>
  );
}
