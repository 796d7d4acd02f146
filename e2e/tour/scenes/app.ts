import type { Scene } from "../stage.js";

export const SCENES: Record<string, Scene> = {
  async "no-such-page"(stage) {
    await stage.visit("nowhere");
    await stage.look("page");
  },
};
