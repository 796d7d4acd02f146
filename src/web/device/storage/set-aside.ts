import { say } from "../../../text/say.js";
import { notify } from "../notices.js";
import { download } from "../share/download.js";
import { readText, storedNames, writeText } from "./local-storage.js";

const SET_ASIDE = "set-aside.";

/** Moves unreadable text out of harm's way and offers it. False if it had to stay where it was. */
export function setAside(name: string, text: string): boolean {
  // Removing it first makes room for the copy when storage is nearly full.
  writeText(name, null);
  const newName = `${SET_ASIDE}${name}.${Date.now()}`;
  const moved = writeText(newName, text);
  if (!moved) writeText(name, text);
  notify({
    text: say("storage.setAside"),
    action: {
      label: say("storage.downloadButton"),
      run: () => download(`${newName}.txt`, text, "text/plain"),
    },
  });
  return moved;
}

export function setAsideNames(): string[] {
  return storedNames().filter((name) => name.startsWith(SET_ASIDE));
}

export function downloadSetAside(name: string): void {
  download(`${name}.txt`, readText(name) ?? "", "text/plain");
}
