import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { say } from "../../text/say.js";
import { address } from "../device/address.js";
import { loan } from "../device/group/memberships.js";
import { unsaved } from "../device/ledger/unsaved.js";
import { tablesOffered } from "../device/online/offered.js";
import { profile } from "../device/profile/profile.js";
import { LocalGame } from "../features/local/LocalGame.js";
import { Page } from "../ui/controls/Page.js";
import { Header } from "./Header.js";
import { Notices } from "./Notices.js";
import { OtherScreen } from "./routes.js";
import "./app.css";

function CurrentScreen(): VNode {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);

  if (error) return <Page title={say("app.fault.title")}>{say("app.fault.advice")}</Page>;
  return address.value.screen === "" && !loan.value ? <LocalGame /> : <OtherScreen />;
}

/** Nobody needs this before they have a profile or have finished a game, so it loads then. */
function keepHistory(): void {
  const [isAfterGame, view] = [unsaved.value.length > 0, profile.value];
  if (!tablesOffered || !navigator.onLine || !(isAfterGame || view)) return;
  import("../ui/sync/keeping.js").then(
    ({ keepInStep }) => keepInStep(isAfterGame),
    () => undefined,
  );
}

export function App(): VNode {
  useLayoutEffect(() => effect(keepHistory), []);
  return (
    <>
      <Header />
      <main>
        <Notices />
        <CurrentScreen key={address.value.screen} />
      </main>
    </>
  );
}
