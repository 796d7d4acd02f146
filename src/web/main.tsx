import "./device/fill-gaps.js";
import { bindInput } from "./ui/game/input.js";
import "./ui/controls/theme.css";
import "./ui/controls/controls.css";
import "./ui/controls/page.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { LANGUAGE, say } from "../text/say.js";
import { App } from "./app/App.js";
import { followTranslation } from "./device/browser-translation.js";
import { announceUnsent } from "./device/group/unsent.js";
import { notifyNotLoaded } from "./device/notices.js";
import { prepareOffline } from "./device/offline/prepare.js";
import { watchTables } from "./device/online/missed.js";
import { followProfile } from "./device/profile/profile.js";
import { followTables } from "./device/push/follow-tables.js";
import { preferences } from "./device/storage/preferences.js";

document.documentElement.lang = LANGUAGE;
document.documentElement.dir = say("language.direction");
document.title = say("app.name");
document.querySelector('meta[name="description"]')?.setAttribute("content", say("app.description"));

document
  .querySelector('link[rel="manifest"]')
  ?.setAttribute("href", `manifest-${LANGUAGE}.webmanifest`);

effect(() => {
  document.documentElement.dataset.theme = preferences.value.theme;
});

bindInput();
announceUnsent();
// Firefox before 121.
if (!CSS.supports("selector(:has(a))")) {
  import("css-has-pseudo/browser").then(({ default: start }) => start(document), notifyNotLoaded);
}
// In a browser that is too old, a notice has taken the game's place.
const app = document.getElementById("app");
if (app) render(<App />, app);
followTranslation(document.body);
prepareOffline();
followTables();
void followProfile().then(watchTables);
