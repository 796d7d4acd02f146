import { expect, test } from "vitest";
import { shortcutOf } from "./keys.js";

test.each([
  ["English", "0", "Digit0", "10"],
  ["English", "=", "Equal", "12"],
  ["English", "R", "KeyR", "r"],
  ["English", " ", "Space", "space"],
  ["French", "-", "Digit6", "6"],
  ["French", "6", "Digit6", "6"],
  ["French", ")", "Minus", "11"],
  ["German", "Dead", "Equal", "12"],
  ["Hungarian", "0", "Backquote", "10"],
  ["Arabic", "٦", "Digit6", "6"],
  ["Arabic", "ق", "KeyR", "r"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Japanese", "Process", "KeyH", "h"],
  ["Dvorak", "r", "KeyO", "r"],
  ["Dvorak", "p", "KeyR", "p"],
  ["Turkish F", "ı", "KeyR", "ı"],
  ["numeric", "7", "Numpad7", "7"],
  ["numeric", "Home", "Numpad7", "home"],
])("on a %s keyboard, %j at %s means %j", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
