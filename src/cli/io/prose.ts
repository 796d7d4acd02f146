import { wrapAnsi } from "fast-wrap-ansi";
import { onScreen } from "./colour.js";

/** Sentences, broken between words to fit a terminal. A pipe gets them on one line. */
export function prose(text: string, indent = ""): string {
  const columns = onScreen ? process.stdout.columns : 0;
  return (columns ? wrapAnsi(text, columns - indent.length) : text).replace(/^/gm, indent);
}

export function tell(text: string): void {
  console.log(prose(text));
}

/** Does work that may take seconds, with a note on the screen that is wiped afterwards. */
export function thinking<T>(work: (onProgress?: (share: number) => void) => T): T {
  if (!onScreen) return work();
  let shown = 0;
  process.stdout.write("Thinking…");
  try {
    return work((share) => {
      const done = Math.floor(share * 100);
      if (done > shown) process.stdout.write(`\rThinking… ${done}%`);
      shown = done;
    });
  } finally {
    process.stdout.cursorTo(0);
    process.stdout.clearLine(0);
  }
}
