import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/page.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.js";
import { keepFinishedGames } from "./local/keep-finished.js";
import { prepareOffline } from "./offline/prepare.js";
import { preferences } from "./storage/preferences.js";

effect(() => {
  document.documentElement.dataset.theme = preferences.value.theme;
});

keepFinishedGames();
render(<App />, document.getElementById("app") as HTMLElement);
prepareOffline();
