import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../text/say.js";
import type { ScreenProps } from "../device/address.js";
import { address } from "../device/address.js";
import { loan } from "../device/group/memberships.js";
import { notifyNotLoaded } from "../device/notices.js";
import { DeadEnd } from "../ui/controls/DeadEnd.js";

/** A screen whose code and styles are fetched when its address is first opened. */
function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      load().then((component) => {
        loaded.value = component;
      }, notifyNotLoaded);
    }, []);
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}

/** Every screen but the first, by its name in the address. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["new", onDemand(async () => (await import("../features/setup/NewGame.js")).NewGame)],
  ["real-box", onDemand(async () => (await import("../features/setup/NewGame.js")).NewRealBoxGame)],
  ["game", onDemand(async () => (await import("../features/local/OpenLink.js")).OpenLink)],
  [
    "review",
    onDemand(async () => (await import("../features/review/ReviewScreen.js")).ReviewScreen),
  ],
  [
    "puzzles",
    onDemand(async () => (await import("../features/puzzles/PuzzlesScreen.js")).PuzzlesScreen),
  ],
  ["practice", onDemand(async () => (await import("../features/local/OpenLink.js")).OpenPractice)],
  ["daily", onDemand(async () => (await import("../features/daily/DailyBox.js")).DailyBox)],
  ["history", onDemand(async () => (await import("../features/history/History.js")).History)],
  ["sheet", onDemand(async () => (await import("../features/history/KeptSheet.js")).KeptSheet)],
  ["online", onDemand(async () => (await import("../features/online/PlayOnline.js")).PlayOnline)],
  [
    "invite",
    onDemand(async () => (await import("../features/online/OpenInvitation.js")).OpenInvitation),
  ],
  ["table", onDemand(async () => (await import("../features/online/TableScreen.js")).TableScreen)],
  ["group", onDemand(async () => (await import("../features/group/GroupScreen.js")).GroupScreen)],
  ["groups", onDemand(async () => (await import("../features/group/Groups.js")).Groups)],
  ["join", onDemand(async () => (await import("../features/group/Groups.js")).JoinGroup)],
  [
    "watch",
    onDemand(async () => (await import("../features/group/big-screen/BigScreen.js")).BigScreen),
  ],
  ["devices", onDemand(async () => (await import("../features/profile/Devices.js")).Devices)],
  ["explorer", onDemand(async () => (await import("../features/explorer/Explorer.js")).Explorer)],
  ["help", onDemand(async () => (await import("../features/help/HowToPlay.js")).HowToPlay)],
]);

export function OtherScreen(): VNode {
  const { screen, rest } = address.value;
  // On a lent device, every address leads to the class.
  const Screen = SCREENS.get(loan.value ? "group" : screen);
  if (Screen) return <Screen rest={rest} />;
  return <DeadEnd title={say("app.noSuchPage")} />;
}
