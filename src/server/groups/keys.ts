// The database holds no key. The organiser's alone opens the sealed copy of the other two.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import type { Keys } from "../../group/api.js";
import { digestOf } from "../../record/digest.js";
import type { StoredKeys } from "../store/group-store.js";

const CIPHER = "aes-256-gcm";

/** 128 bits. Hexadecimal, since chat apps cut punctuation off the end of a link. */
export function newKey(): string {
  return randomBytes(16).toString("hex");
}

export function newKeys(): Keys {
  return { memberKey: newKey(), organiserKey: newKey(), watchKey: newKey() };
}

/** It has a prefix of its own, so it cannot be had from the key's stored digest. */
function sealingKey(organiserKey: string): Buffer {
  return createHash("sha256").update(`shut-the-box-seal-1 ${organiserKey}`).digest();
}

export function storedKeys({ organiserKey, memberKey, watchKey }: Keys): StoredKeys {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, sealingKey(organiserKey), nonce);
  const text = Buffer.concat([cipher.update(`${memberKey} ${watchKey}`), cipher.final()]);
  return {
    organiser: digestOf(organiserKey),
    member: digestOf(memberKey),
    watch: digestOf(watchKey),
    sealed: [nonce, text, cipher.getAuthTag()].map((part) => part.toString("base64")).join(" "),
  };
}

export function unseal(sealed: string, organiserKey: string): Keys {
  const [nonce, text, tag] = sealed.split(" ").map((part) => Buffer.from(part, "base64"));
  const cipher = createDecipheriv(CIPHER, sealingKey(organiserKey), nonce).setAuthTag(tag);
  const [memberKey, watchKey] = Buffer.concat([cipher.update(text), cipher.final()])
    .toString()
    .split(" ");
  return { memberKey, organiserKey, watchKey };
}
