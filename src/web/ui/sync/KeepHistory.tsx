import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { useNeedsInvitation } from "../../device/online/invitation.js";
import { tablesOffered } from "../../device/online/offered.js";
import { profile } from "../../device/profile/profile.js";
import { consent } from "../../device/storage/backups.js";
import { ask } from "../controls/ask.js";
import { Switch } from "../controls/Switch.js";
import { startKeeping, stopKeeping } from "./keeping.js";

async function stopIfSure(): Promise<void> {
  const isSure = await ask({
    title: say("history.keep.stopTitle"),
    text: say("history.keep.stopText"),
    yes: say("history.deleteAll.deleteButton"),
    no: say("history.deleteAll.keepButton"),
    forGood: true,
  });
  if (isSure) await stopKeeping();
}

/** The switch that keeps History with the profile. It is not there where no profile can be had. */
export function KeepHistory(): VNode | null {
  const [wanted, setWanted] = useState<boolean | null>(null);
  const needsInvitation = useNeedsInvitation();
  async function change(on: boolean): Promise<void> {
    setWanted(on);
    await (on ? startKeeping() : stopIfSure());
    setWanted(null);
  }
  if (!tablesOffered || (needsInvitation && !profile.value)) return null;
  return (
    <Switch
      label={say("history.keep.label")}
      note={say("history.keep.note")}
      on={wanted ?? consent.value.agreed !== null}
      onChange={change}
    />
  );
}
