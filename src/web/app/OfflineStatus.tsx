import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/controls/Button.js";
import { installOffer } from "../services/offline/prepare.js";
import {
  CLOSE_OTHER_TABS,
  type Holding,
  switchRelease,
  watchReleases,
} from "../services/offline/releases.js";

const LINES = {
  ready: "Ready to play offline.",
  update: "A new version is ready. Your game is kept.",
  shared: CLOSE_OTHER_TABS,
};

function install(): void {
  installOffer.value?.prompt();
  installOffer.value = null;
}

/** The menu's line on installing and updating. Nothing else speaks of them, so no game is disturbed. */
export function OfflineStatus(): VNode | null {
  const [state, setState] = useState<Holding | "shared">("nothing");
  useEffect(() => void watchReleases(setState), []);
  if (state === "nothing") return null;
  return (
    <div class="row spread">
      <p class="soft" role="status">
        {LINES[state]}
      </p>
      {state !== "ready" && (
        <Button onClick={async () => (await switchRelease()) || setState("shared")}>Update</Button>
      )}
      {installOffer.value && <Button onClick={install}>Install the app</Button>}
    </div>
  );
}
