import { createInterface, type Interface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { onScreen } from "../io/colour.js";
import { plainText } from "../io/plain-text.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The player's entries: edited lines at a terminal, plain lines from a pipe. */
export class Keyboard {
  /** Whether somebody is at a terminal, so that pauses are of use. */
  readonly attended: boolean = onScreen && process.stdin.isTTY === true;
  /** Set once Ctrl-C or a signal has asked the game to stop. */
  interrupted = false;

  readonly #reader: Interface;
  readonly #lines: string[] = [];
  #ended = false;
  #wake = (): void => {};

  constructor() {
    const output = this.attended ? process.stdout : undefined;
    this.#reader = createInterface({ input: process.stdin, output, crlfDelay: Infinity });
    this.#reader.on("line", (line) => {
      this.#lines.push(line);
      // An endless pipe must not fill the memory.
      if (!this.attended) this.#reader.pause();
      this.#wake();
    });
    this.#reader.on("close", () => {
      this.#ended = true;
      this.#wake();
    });
    this.#reader.on("error", this.#interrupt);
    this.#reader.on("SIGINT", this.#interrupt);
    for (const signal of STOP_SIGNALS) process.on(signal, this.#interrupt);
  }

  readonly #interrupt = (): void => {
    this.interrupted = true;
    this.#wake();
  };

  /** Waits for a line, the end of input or an interruption, or until the time is up. */
  async #wait(milliseconds?: number): Promise<void> {
    if (this.#lines.length > 0 || this.#ended || this.interrupted) return;
    this.#reader.resume();
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
  }

  /** The next entry, or null if there will be none. */
  async ask(prompt: string): Promise<string | null> {
    const typedHere = this.attended && !this.#ended && this.#lines.length === 0;
    if (typedHere) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt(true);
    } else process.stdout.write(prompt);
    await this.#wait();
    const line = this.interrupted ? null : (this.#lines.shift() ?? null);
    // A terminal shows what is typed by itself. A transcript needs it written out.
    const echoed = line !== null && (typedHere || (process.stdin.isTTY && !this.attended));
    if (!echoed) process.stdout.write(`${plainText(line ?? "")}\n`);
    return line;
  }

  /** Pauses for a watching player. Gives the line that they cut the pause short with, if any. */
  async pause(milliseconds: number): Promise<string | undefined> {
    if (this.attended && milliseconds > 0) {
      this.#reader.setPrompt("");
      await this.#wait(milliseconds);
      return this.#lines.shift();
    }
    // Lets a signal in, even when computers play on with no pause.
    await setImmediate();
    return undefined;
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
    this.#reader.close();
    process.stdin.destroy();
  }
}
