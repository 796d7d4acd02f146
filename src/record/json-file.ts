import { type JSONVisitor, visit } from "jsonc-parser";
import type { Problem } from "../rules/problems.js";
import { fail, ok, type Result } from "../rules/result.js";

export const MAX_DEPTH = 100;

export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): Result<string> {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    // UTF-16 without its mark decodes as UTF-8 with every other character a zero.
    return text.slice(0, 2).includes("\0") ? fail({ code: "bad-encoding" }) : ok(text);
  } catch {
    return fail({ code: "bad-encoding" });
  }
}

function isTooLarge(file: string | Uint8Array, maxBytes: number): boolean {
  if (file.length > maxBytes) return true;
  if (typeof file !== "string" || file.length * 3 <= maxBytes) return false;
  return new TextEncoder().encode(file).length > maxBytes;
}

/** Judged on the text, since parsing megabytes of brackets would take hundreds of megabytes. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let inText = false;
  for (let at = 0; at < json.length && depth <= MAX_DEPTH; at++) {
    const character = json[at];
    if (character === '"') inText = !inText;
    else if (inText) at += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MAX_DEPTH;
}

/** Where an editor shows a fault, counted from 1. Every `not-json` problem carries one. */
export interface TextPlace {
  line: number;
  column: number;
}

/** The first fault in text that is not JSON. Engines differ in whether and how they say where. */
function faultIn(json: string): Problem & TextPlace {
  let fault = { offset: 0, line: 1, column: 1 };
  try {
    const onError: JSONVisitor["onError"] = (_code, offset, _length, line, column) => {
      fault = { offset, line: line + 1, column: column + 1 };
      throw fault;
    };
    visit(json, { onError }, { disallowComments: true });
  } catch {
    // Throwing is the only way to stop the parser, which would otherwise read on to the end.
  }
  const { offset, line, column } = fault;
  const [found] = json.slice(offset, offset + 2);
  const detail = `unexpected ${found ? `'${found}'` : "end"} at line ${line}, column ${column}`;
  return { code: "not-json", detail, line, column };
}

/** Reads JSON as editors save it: UTF-8 with or without a byte order mark, or UTF-16 with one. */
export function parseJsonFile(file: string | Uint8Array, maxBytes: number): Result<unknown> {
  if (isTooLarge(file, maxBytes)) return fail({ code: "too-large", maxBytes });
  const text = typeof file === "string" ? ok(file) : decode(file);
  if (!text.ok) return text;
  const json = text.value.replace(/^\uFEFF/, "");
  if (json.trim() === "") return fail({ code: "empty-file" });
  // JSON.parse takes any depth, but writing the value back would overflow the stack.
  if (isTooDeep(json)) return fail({ code: "too-deep", maxDepth: MAX_DEPTH });
  try {
    return ok(JSON.parse(json));
  } catch {
    return fail(faultIn(json));
  }
}
