import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../text/say.js";
import { installOffer } from "../device/offline/prepare.js";
import { type OfflineState, switchRelease, watchReleases } from "../device/offline/releases.js";
import { Button } from "../ui/controls/Button.js";

function install(): void {
  installOffer.value?.prompt();
  installOffer.value = null;
}

/** The menu's line on installing and updating. Nothing else speaks of them, so no game is disturbed. */
export function OfflineStatus(): VNode | null {
  const [state, setState] = useState<OfflineState | "shared">("nothing");
  useEffect(() => void watchReleases(setState), []);
  if (state === "nothing") return null;
  return (
    <div class="row spread">
      <p class="soft" role="status">
        {say(`offline.${state}`)}
      </p>
      {state !== "ready" && (
        <Button onClick={async () => (await switchRelease()) || setState("shared")}>
          {say("offline.updateButton")}
        </Button>
      )}
      {installOffer.value && <Button onClick={install}>{say("offline.installButton")}</Button>}
    </div>
  );
}
