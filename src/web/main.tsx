import { guardDoubleTaps } from "./parts/controls/double-tap.js";
import { notifyNotLoaded } from "./services/notices.js";
import { readText } from "./services/storage/local-storage.js";
import { withMessages } from "./services/with-messages.js";
import "./parts/controls/theme.css";
import "./parts/controls/controls.css";
import "./parts/controls/page.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { LANGUAGE, say } from "../text/say.js";
import { App } from "./app/App.js";
import { keepFinishedGames } from "./services/local-game/keep-finished.js";
import { prepareOffline } from "./services/offline/prepare.js";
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

guardDoubleTaps();
keepFinishedGames();
render(<App />, document.getElementById("app") as HTMLElement);
prepareOffline();
// A device that has been to a table may have missed the end of a match there.
if (readText("tables")) {
  withMessages(() => import("./services/online/missed.js")).then(
    ({ catchUpOnTables }) => catchUpOnTables(),
    notifyNotLoaded,
  );
}
// A group's result that was entered without a connection may still be waiting.
if (readText("group-outbox")) {
  withMessages(() => import("./services/group/outbox.js")).then(
    ({ sendWaiting }) => sendWaiting(),
    notifyNotLoaded,
  );
}
