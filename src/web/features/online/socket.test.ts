import { expect, test, vi } from "vitest";
import { openSocket } from "./socket.js";

const socket = vi.hoisted(() => ({ url: null }));
vi.mock("partysocket/ws", () => ({
  default: class {
    constructor(url) {
      socket.url = url;
    }
    close = vi.fn();
  },
}));

test("a socket is tried again unless the server is seen to be down", async () => {
  const fetch = vi.fn();
  const page = { addEventListener: vi.fn(), removeEventListener: vi.fn() };
  const globals = { ...page, fetch, document: page, location: { href: "https://box.test/" } };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const { close } = openSocket({}, {});

  const address = await socket.url();
  expect(address).toMatch(/^wss:/);
  expect(fetch).not.toHaveBeenCalled();
  fetch.mockRejectedValueOnce(new TypeError("refused")).mockResolvedValueOnce({ ok: false });
  await expect(socket.url()).rejects.toThrow("down");
  await expect(socket.url()).rejects.toThrow("down");
  fetch.mockResolvedValueOnce({ ok: true });
  expect(await socket.url()).toBe(address);

  vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.abort());
  fetch.mockRejectedValueOnce(new Error("no answer"));
  expect(await socket.url()).toBe(address);
  close();
});
