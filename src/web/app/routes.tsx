import type { ComponentType, VNode } from "preact";
import { say } from "../../text/say.js";
import { NewerRelease } from "../parts/controls/NewerRelease.js";
import { Page } from "../parts/controls/Page.js";
import type { ScreenProps } from "../services/address.js";
import { address } from "../services/address.js";
import { onDemand } from "./on-demand.js";

/** Every screen but the first, by its name in the address. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["new", onDemand(async () => (await import("../screens/setup/NewGame.js")).NewGame)],
  ["real-box", onDemand(async () => (await import("../screens/setup/NewGame.js")).NewRealBoxGame)],
  ["game", onDemand(async () => (await import("../screens/local/OpenLink.js")).OpenLink)],
  [
    "review",
    onDemand(async () => (await import("../screens/review/ReviewScreen.js")).ReviewScreen),
  ],
  [
    "puzzles",
    onDemand(async () => (await import("../screens/puzzles/PuzzlesScreen.js")).PuzzlesScreen),
  ],
  ["practice", onDemand(async () => (await import("../screens/local/OpenLink.js")).OpenPractice)],
  ["daily", onDemand(async () => (await import("../screens/daily/DailyBox.js")).DailyBox)],
  ["history", onDemand(async () => (await import("../screens/history/History.js")).History)],
  ["sheet", onDemand(async () => (await import("../screens/history/KeptSheet.js")).KeptSheet)],
  ["online", onDemand(async () => (await import("../screens/online/PlayOnline.js")).PlayOnline)],
  ["table", onDemand(async () => (await import("../screens/online/TableScreen.js")).TableScreen)],
  ["group", onDemand(async () => (await import("../screens/group/GroupScreen.js")).GroupScreen)],
  ["groups", onDemand(async () => (await import("../screens/group/Groups.js")).Groups)],
  ["join", onDemand(async () => (await import("../screens/group/Groups.js")).JoinGroup)],
  [
    "watch",
    onDemand(async () => (await import("../screens/group/big-screen/BigScreen.js")).BigScreen),
  ],
  ["explorer", onDemand(async () => (await import("../screens/explorer/Explorer.js")).Explorer)],
  ["help", onDemand(async () => (await import("../screens/help/HowToPlay.js")).HowToPlay)],
]);

export function OtherScreen(): VNode {
  const { screen, rest } = address.value;
  const Screen = SCREENS.get(screen);
  if (Screen) return <Screen rest={rest} />;
  return (
    <Page title={say("app.noSuchPage")}>
      <NewerRelease />
    </Page>
  );
}
