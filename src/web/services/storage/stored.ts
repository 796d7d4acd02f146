import { signal } from "@preact/signals";
import { type GenericSchema, gtValue, is, literal, number, object, parse, pipe } from "valibot";
import { say } from "../../../text/say.js";
import { notify } from "../notices.js";
import { KEY_PREFIX, readText, warnNotSaving, writeText } from "./local-storage.js";
import { setAside } from "./set-aside.js";

const VERSION = 1;

/** A newer release may be open in another tab, and still need what it wrote. */
const newerEnvelope = object({ version: pipe(number(), gtValue(VERSION)) });

/** A value kept in the browser and shared by its tabs. Reading `value` subscribes, as a signal does. */
export interface Stored<T> {
  readonly value: T;
  peek(): T;
  /** Saves a change to the latest value, which another tab may have written. */
  update(change: (latest: T) => T): void;
}

/**
 * Keeps `{version, data}` as JSON under a name. What does not match the schema is set aside.
 * `toStored` undoes any renaming that the schema does.
 */
export function stored<T>(
  name: string,
  schema: GenericSchema<unknown, T>,
  initial: () => T,
  toStored = (data: T): unknown => data,
): Stored<T> {
  const envelope = object({ version: literal(VERSION), data: schema });
  const current = signal(initial());
  let lastSeen: string | null = null;
  let writable = true;
  let isNewer = false;

  function refresh(): void {
    const text = readText(name);
    if (text === lastSeen) return;
    lastSeen = text;
    if (text === null) return;
    try {
      const json: unknown = JSON.parse(text);
      isNewer = is(newerEnvelope, json);
      writable = !isNewer;
      if (writable) current.value = parse(envelope, json).data as T;
      else notify({ text: say("storage.newerSave") });
    } catch {
      writable = setAside(name, text);
    }
  }

  refresh();
  addEventListener("storage", ({ key }) => key === KEY_PREFIX + name && refresh());
  addEventListener("pageshow", refresh);

  return {
    get value() {
      return current.value;
    },
    peek: () => current.peek(),
    update(change) {
      refresh();
      const data = change(current.peek());
      if (data === current.peek()) return;
      const text = JSON.stringify({ version: VERSION, data: toStored(data) });
      if (writable && writeText(name, text)) lastSeen = text;
      else if (!isNewer) warnNotSaving();
      current.value = data;
    },
  };
}
