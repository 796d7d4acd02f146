import { expect, test, vi } from "vitest";

vi.mock("./storage/preferences.js", () => ({ preferences: { peek: () => ({ sound: true }) } }));

test("a tap wakes audio that the device has stopped", async () => {
  const page = new EventTarget();
  const audio = { state: "suspended", resume: vi.fn(async () => (audio.state = "running")) };
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("AudioContext", new Proxy(class {}, { construct: () => audio }));
  await import("./sound.js");
  const tap = () => page.dispatchEvent(new Event("touchend"));

  tap();
  tap();
  expect(audio.resume).toHaveBeenCalledTimes(1);
  audio.state = "interrupted";
  tap();
  expect(audio.state).toBe("running");
});
