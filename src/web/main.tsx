import "./services/polyfills.js";
import { bindInput } from "./parts/game/input.js";
import "./parts/controls/theme.css";
import "./parts/controls/controls.css";
import "./parts/controls/page.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { LANGUAGE, say } from "../text/say.js";
import { App } from "./app/App.js";
import { followTranslation } from "./services/browser-translation.js";
import { sendWaiting } from "./services/group/outbox.js";
import { keepFinishedGames } from "./services/local-game/keep-finished.js";
import { notifyNotLoaded } from "./services/notices.js";
import { prepareOffline } from "./services/offline/prepare.js";
import { catchUpOnTables } from "./services/online/missed.js";
import { preferences } from "./services/storage/preferences.js";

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
keepFinishedGames();
// Firefox before 121.
if (!CSS.supports("selector(:has(a))")) {
  import("css-has-pseudo/browser").then(({ default: start }) => start(document), notifyNotLoaded);
}
// In a browser that is too old, a notice has taken the game's place.
const app = document.getElementById("app");
if (app) render(<App />, app);
followTranslation(document.body);
prepareOffline();
catchUpOnTables();
sendWaiting();
