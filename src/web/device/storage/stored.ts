import { signal } from "@preact/signals";
import { type GenericSchema, literal, number, object, parse } from "valibot";
import { say } from "../../../text/say.js";
import { notify } from "../notices.js";
import { KEY_PREFIX, readText, writeText } from "./local-storage.js";
import { migrateStorage, presentVersion } from "./migrations/index.js";
import { setAside } from "./set-aside.js";

// Nothing reads localStorage but through this module, so this comes before every read.
migrateStorage();

const versioned = object({ version: number() });

let warned = false;

/** Says, once, that this device cannot save. */
export function warnNotSaving(): void {
  if (warned) return;
  warned = true;
  notify({ text: say("storage.notSaving") });
}

/** A value kept in the browser and shared by its tabs. Reading `value` subscribes, as a signal does. */
export interface Stored<T> {
  readonly value: T;
  peek(): T;
  /** Saves a change to the latest value, which another tab may have written. */
  update(change: (latest: T) => T): void;
}

/** Keeps `{version, data}` as JSON under a name. What does not match the schema is set aside. */
export function stored<T>(
  name: string,
  schema: GenericSchema<unknown, T>,
  initial: () => T,
): Stored<T> {
  const version = presentVersion(name);
  const envelope = object({ version: literal(version), data: schema });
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
      const found = parse(versioned, JSON.parse(text)).version;
      // A newer release may be open in another tab, and still need what it wrote.
      isNewer = found > version;
      writable = !isNewer;
      // An older text is from a tab that is still open, or there was no room to save its migration.
      const present = found < version ? (migrateStorage().get(name) ?? text) : text;
      if (isNewer) notify({ text: say("storage.newerSave") });
      else current.value = parse(envelope, JSON.parse(present)).data as T;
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
      const text = JSON.stringify({ version, data });
      if (writable && writeText(name, text)) lastSeen = text;
      else if (!isNewer) warnNotSaving();
      current.value = data;
    },
  };
}
