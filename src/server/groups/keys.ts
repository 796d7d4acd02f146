// The database holds no key. The organiser's alone opens the sealed copy of the other two.
import { randomBytes } from "node:crypto";
import type { Keys } from "../../group/api.js";
import { digestOf } from "../../record/digest.js";
import { seal, unsealed } from "../seal.js";
import type { StoredKeys } from "../store/group-store.js";

/** 128 bits. Hexadecimal, since chat apps cut punctuation off the end of a link. */
export function newKey(): string {
  return randomBytes(16).toString("hex");
}

export function newKeys(): Keys {
  return { memberKey: newKey(), organiserKey: newKey(), watchKey: newKey() };
}

export function storedKeys({ organiserKey, memberKey, watchKey }: Keys): StoredKeys {
  return {
    organiser: digestOf(organiserKey),
    member: digestOf(memberKey),
    watch: digestOf(watchKey),
    sealed: seal(`${memberKey} ${watchKey}`, organiserKey),
  };
}

export function unseal(sealed: string, organiserKey: string): Keys {
  const [memberKey, watchKey] = unsealed(sealed, organiserKey).split(" ");
  return { memberKey, organiserKey, watchKey };
}
