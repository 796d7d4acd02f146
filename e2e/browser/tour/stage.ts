// A scene walks through some screens in any language, and stops at each state worth a look.
import { readdirSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { loadDice } from "../../support/browser.js";
import { messagePattern } from "./language.js";

/** The only names that scenes use, so that a check can tell them from the page's own words. */
export const NAMES = ["Ada", "Wolfeschlegelsteinhausen", "ليلى", "美咲", "Ben", "Cy"];

const CONTROLS = ["button", "link", "radio", "switch", "checkbox", "tab"] as const;

export class Stage {
  constructor(
    readonly page: Page,
    readonly site: string,
    readonly language: string,
    /** Checks or photographs the page as it stands. Wait first for what is still to appear. */
    readonly look: (state: string) => Promise<void>,
  ) {}

  /** Matches a text that begins with this message. */
  words(id: string) {
    return messagePattern(this.language, id);
  }

  /** The control or fold whose name begins with this message. */
  control(id: string, within: Page | Locator = this.page) {
    const name = this.words(id);
    const fold = within.locator("summary").filter({ hasText: name });
    return CONTROLS.reduce((any, role) => any.or(within.getByRole(role, { name })), fold).last();
  }

  async press(id: string, within?: Page | Locator) {
    await this.control(id, within).click();
  }

  /** Waits until this message is on show. */
  async see(id: string) {
    await this.page.getByText(this.words(id)).first().waitFor();
  }

  /** Opens an address afresh, with these values in the browser's storage. */
  async visit(hash: string, stored: Record<string, unknown> = {}) {
    const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
    await this.page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
    await this.page.goto(`${this.site}blank`);
    await this.page.evaluate((entries) => {
      for (const [name, data] of entries) {
        localStorage.setItem(`shut-the-box.${name}`, JSON.stringify({ version: 1, data }));
      }
    }, Object.entries(stored));
    await this.page.goto(`${this.site}#/${hash}`);
    await this.page.locator("main h1").first().waitFor({ state: "attached" });
  }

  /** Opens the first screen with this game on the table. Names stand for people. */
  async game({ rules = {}, players = ["You"], actions = [], mode = "screen" }, stored = {}) {
    const seats = players.map((player) => (typeof player === "string" ? { name: player } : player));
    const record = { version: 1, rules, players: seats, actions };
    const id = `scene-${Math.random()}`;
    await this.visit("", {
      game: { id, mode, record, picked: [], stopped: false, kept: "no" },
      ...stored,
    });
  }

  /** Makes the next dice show these faces. */
  async dice(...faces: number[]) {
    await loadDice(this.page, faces);
  }
}

export type Scene = (stage: Stage) => Promise<void>;

/** Every scene by name. Each file in `scenes/` exports some as `SCENES`. */
export async function allScenes(): Promise<Record<string, Scene>> {
  const files = readdirSync(new URL("scenes", import.meta.url));
  const modules = await Promise.all(files.map((name) => import(`./scenes/${name}`)));
  return Object.assign({}, ...modules.map(({ SCENES }) => SCENES));
}
