// Three devices and a server live through random stories, and are held against a plain model.
// MODEL_RUNS sets how many stories, MODEL_SEED gives others, and MODEL_SHRINK=1 shortens one that fails.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/server/store/open.js";
import { answerRefusal, NAMES, type Scene, STEPS } from "./steps.js";
import { Device, happened, note, Server } from "./world.js";

const RUNS = Number(process.env.MODEL_RUNS ?? 30);
const SEED = Number(process.env.MODEL_SEED ?? 45);

const story = fc.array(
  fc.record({
    step: fc.oneof(
      ...Object.entries(STEPS).map(([name, [weight]]) => ({
        weight,
        arbitrary: fc.constant(name),
      })),
    ),
    device: fc.nat(2),
    tab: fc.nat(1),
    choices: fc.noShrink(fc.noBias(fc.array(fc.nat(), { minLength: 16, maxLength: 16 }))),
  }),
  { maxLength: 160, size: "max" },
);

/** All connections come back, and each author answers what was refused. Then all must agree. */
async function settleUp(scenes: Scene[]): Promise<void> {
  const [{ server, devices }] = scenes;
  for (const scene of scenes) {
    scene.device.line = "up";
    for (let tries = 0; (await scene.tab.outbox.waiting()).length > 0; tries++) {
      assert.ok(tries < 500, "an outbox never empties");
      await answerRefusal(scene, true);
    }
  }
  server.model.checkNothingLost();
  await server.stop();
  await server.start();
  await server.check();
  for (const device of devices) {
    await device.reload();
    await device.check(0);
    await device.look();
    assert.deepEqual(device.shown, devices[0].shown);
  }
}

async function live(store, steps): Promise<void> {
  const server = new Server(store);
  const devices = [0, 1, 2].map(() => new Device(server));
  let words = 0;
  function sceneOf({ device, tab = 0, choices = [0] }): Scene {
    let picked = 0;
    return {
      server,
      devices,
      device: devices[device],
      tab: devices[device].tabs[tab],
      pick: (all) => all[choices[picked++ % choices.length] % all.length],
      fresh: () => `w${++words}`,
    };
  }

  await server.start();
  try {
    const names = NAMES.slice(0, 5);
    await server.ask("POST api/group/people", { names });
    await server.ask("POST api/group/evening", { people: [1, 2, 3] });
    for (const name of names) server.model.join({ name });
    for (const device of devices) await device.reload().then(() => device.look());
    for (const each of steps) {
      vi.setSystemTime(Date.now() + 1000);
      note("steps");
      await STEPS[each.step][1](sceneOf(each));
      await devices[each.device].check(each.tab);
      await server.check();
    }
    await settleUp(devices.map((_, device) => sceneOf({ device })));
  } finally {
    await server.stop();
    for (const device of devices) await device.discard();
  }
}

test(
  "each game counts once for those who played it, nothing is undone unseen, and all agree in the end",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "model-"));
    const store = await openStore(join(folder, "server.db"));
    onTestFinished(async () => {
      vi.useRealTimers();
      await store.close();
      rmSync(folder, { recursive: true });
    });
    await fc.assert(
      fc.asyncProperty(story, (steps) => live(store, steps)),
      { numRuns: RUNS, seed: SEED, endOnFailure: !process.env.MODEL_SHRINK },
    );
    if (process.env.MODEL_RUNS) console.table(happened);
    // Stories in which nothing much happens would prove nothing.
    expect(Object.keys(happened)).toEqual(
      expect.arrayContaining([
        ...["entered", "corrected", "withdrawn", "restored", "repeated", "answer lost"],
        ...["refused: stale", "refused: heat-taken", "insisted", "given up"],
        ...["game imported", "later version imported", "import undone"],
        ...["PATCH people", "POST people/merge", "DELETE people", "POST people/restore"],
      ]),
    );
  },
  RUNS * 4000,
);
