import { expect, test } from "vitest";
import { typedAddress } from "./typed-address.js";

test.each([
  [" kfx 3m7 ", "table/KFX3M7"],
  ["KFX 3M7 cdfg-2346", "table/KFX3M7/CDFG2346"],
  ["cdfg2 346kx", "devices/CDFG2346KX"],
  ["Join us (https://example.org/box/?utm_source=chat#/join/0a1b). See you!", "join/0a1b"],
  ["https://example.org/#/", null],
  ["KFX3M", null],
])("%j leads to %s", (typed, address) => {
  expect(typedAddress(typed)).toBe(address);
});
