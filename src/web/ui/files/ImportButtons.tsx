import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, sentences } from "../../../text/say.js";
import { timeWords } from "../../device/dates.js";
import { ask } from "../controls/ask.js";
import { Button } from "../controls/Button.js";
import { importCells, importFile } from "./import-file.js";
import type { IntoGroup } from "./sheet-target.js";
import { lastSheet, undoSheet } from "./sheet-target.js";

/** Import from a file or from pasted cells, and the Undo of the last spreadsheet that came in here. */
export function ImportButtons({ into }: { into?: IntoGroup }): VNode {
  const [isWorking, setWorking] = useState(false);
  const last = lastSheet(into);
  const lastWords = last && say("import.sheet.last", { ...last, date: timeWords(last.at) });

  async function choose(): Promise<void> {
    await importFile({ into, onChosen: () => setWorking(true) });
    setWorking(false);
  }

  async function undo(): Promise<void> {
    const yes = say("import.undoButton");
    const text = sentences(lastWords ?? "", say("import.sheet.undoText"));
    if (!last || !(await ask({ title: yes, text, yes }))) return;
    setWorking(true);
    await undoSheet(last, into);
    setWorking(false);
  }

  return (
    <>
      <div class="row">
        <Button onClick={choose}>{say("history.backup.importButton")}</Button>
        <Button onClick={() => importCells(into)}>{say("import.sheet.pasteButton")}</Button>
        {last && <Button onClick={undo}>{say("import.undoButton")}</Button>}
      </div>
      <p class="soft" role="status">
        {isWorking ? say("history.backup.working") : lastWords}
      </p>
    </>
  );
}
