import { createCipheriv, createDecipheriv, createHash, randomBytes, scrypt } from "node:crypto";

const CIPHER = "aes-256-gcm";

/** It has a prefix of its own, so it cannot be had from the key's stored digest. */
function sealingKey(key: string): Buffer {
  return createHash("sha256").update(`shut-the-box-seal-1 ${key}`).digest();
}

/** A code is short, so its key is slow to derive: else a copy of the database would give it away. */
export function keyOfCode(code: string): Promise<string> {
  return new Promise((resolve, reject) =>
    scrypt(code, "shut-the-box-code-1", 16, { N: 4096 }, (error, key) =>
      error ? reject(error) : resolve(key.toString("hex")),
    ),
  );
}

/** A text as only the holder of the key can read it. */
export function seal(text: string, key: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, sealingKey(key), nonce);
  const hidden = Buffer.concat([cipher.update(text), cipher.final()]);
  return [nonce, hidden, cipher.getAuthTag()].map((part) => part.toString("base64")).join(" ");
}

export function unsealed(sealed: string, key: string): string {
  const [nonce, hidden, tag] = sealed.split(" ").map((part) => Buffer.from(part, "base64"));
  const cipher = createDecipheriv(CIPHER, sealingKey(key), nonce).setAuthTag(tag);
  return Buffer.concat([cipher.update(hidden), cipher.final()]).toString();
}
