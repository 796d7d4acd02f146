import { fail, ok, type Result } from "../rules/result.js";

const MAX_DEPTH = 100;

function encodingOf(bytes: Uint8Array): string {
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

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** The parser's complaint on one line, with a place that an editor can show. */
function faultIn(json: string, { message }: Error): string {
  const placeOf = (_: string, position: string): string => {
    const lines = json.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  };
  return message
    .replace(/(?: in JSON)? at position (\d+)(?: \(line.*)?$/, placeOf)
    .replace(/ is not valid JSON$/, "")
    .replace(/\s+/g, " ");
}

/** Reads JSON as editors save it: UTF-8 with or without a byte order mark, or UTF-16 with one. */
export function parseJsonFile(file: string | Uint8Array, maxBytes: number): Result<unknown> {
  if (isTooLarge(file, maxBytes)) return fail({ code: "too-large", maxBytes });
  const text = typeof file === "string" ? ok(file) : decode(file);
  if (!text.ok) return text;
  const json = text.value.replace(/^\uFEFF/, "");
  if (json.trim() === "") return fail({ code: "empty-file" });
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    return fail({ code: "not-json", detail: faultIn(json, error as Error) });
  }
  // JSON.parse takes any depth, but writing the value back would overflow the stack.
  return isTooDeep(value, 1) ? fail({ code: "too-deep", maxDepth: MAX_DEPTH }) : ok(value);
}
