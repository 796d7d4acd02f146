import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test-support/command.js";
import { startComputers } from "./computers.js";

test("a thread that fails to start fails its task alone, and a later one works", async () => {
  const path = join(scratchFolder(), "worker.mjs");
  const report = vi.fn();
  const computers = startComputers(report, pathToFileURL(path).href);
  onTestFinished(() => computers.close());
  await expect(computers.think("greedy", {})).rejects.toThrow();
  await expect.poll(() => String(report.mock.lastCall)).toContain("worker.mjs");

  writeFileSync(path, "export default () => ({ dice: 2 });");
  expect(await computers.think("greedy", {})).toEqual({ dice: 2 });
});
