import "./parts/controls/theme.css";
import "./parts/controls/controls.css";
import "./parts/controls/page.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.js";
import { keepFinishedGames } from "./services/local-game/keep-finished.js";
import { prepareOffline } from "./services/offline/prepare.js";
import { preferences } from "./services/storage/preferences.js";

effect(() => {
  document.documentElement.dataset.theme = preferences.value.theme;
});

keepFinishedGames();
render(<App />, document.getElementById("app") as HTMLElement);
prepareOffline();
