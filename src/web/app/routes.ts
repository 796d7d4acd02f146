import type { ComponentType } from "preact";
import { LocalGame } from "../local/LocalGame.js";
import { onDemand } from "../ui/on-demand.js";
import type { ScreenProps } from "./address.js";

/** Every screen by its name in the address. Only the first is loaded with the page. */
export const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["", LocalGame],
  ["new", onDemand(async () => (await import("../setup/NewGame.js")).NewGame)],
  ["real-box", onDemand(async () => (await import("../setup/NewGame.js")).NewRealBoxGame)],
  ["game", onDemand(async () => (await import("../local/OpenLink.js")).OpenLink)],
  ["review", onDemand(async () => (await import("../review/ReviewScreen.js")).ReviewScreen)],
  ["puzzles", onDemand(async () => (await import("../puzzles/PuzzlesScreen.js")).PuzzlesScreen)],
  ["daily", onDemand(async () => (await import("../daily/DailyBox.js")).DailyBox)],
  ["history", onDemand(async () => (await import("../history/History.js")).History)],
  ["online", onDemand(async () => (await import("../online/PlayOnline.js")).PlayOnline)],
  ["table", onDemand(async () => (await import("../online/TableScreen.js")).TableScreen)],
  ["explorer", onDemand(async () => (await import("../explorer/Explorer.js")).Explorer)],
  ["help", onDemand(async () => (await import("../help/HowToPlay.js")).HowToPlay)],
]);
