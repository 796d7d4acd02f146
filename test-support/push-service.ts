import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** Opens a message of one record, as RFC 8291 has a browser do. */
function decrypt(sent: Buffer, own, auth: Buffer) {
  const [salt, sender, sealed] = [sent.subarray(0, 16), sent.subarray(21, 86), sent.subarray(86)];
  const derive = (...args) => Buffer.from(hkdfSync("sha256", ...args));
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), own.getPublicKey(), sender]);
  const secret = derive(own.computeSecret(sender), auth, info, 32);
  const part = (name, length) => derive(secret, salt, `Content-Encoding: ${name}\0`, length);
  const cipher = createDecipheriv("aes-128-gcm", part("aes128gcm", 16), part("nonce", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(String(plain.subarray(0, plain.lastIndexOf(2))));
}

/**
 * A push service on loopback. A device's name is its path. One such as `410` is its answer too, and
 * one such as `503-cut-201` is its answers in turn. A 429 asks for three seconds' rest.
 */
export async function startPushService() {
  const [own, auth, arrivals] = [createECDH("prime256v1"), randomBytes(16), new EventEmitter()];
  const keys = { p256dh: own.generateKeys("base64url"), auth: auth.toString("base64url") };
  const received = [];
  const server = createServer(async (request, response) => {
    const [to, { authorization }] = [request.url.slice(1), request.headers];
    const message = decrypt(await buffer(request), own, auth);
    const answers = to.split("-");
    const answer = answers[received.filter((one) => one.to === to).length] ?? answers.at(-1);
    received.push({ to, authorization, time: Date.now(), ...message });
    const headers = { location: "/elsewhere", ...(answer === "429" && { "retry-after": 3 }) };
    if (answer === "cut") response.destroy();
    else if (answer !== "silent") response.writeHead(Number(answer) || 201, headers).end();
    arrivals.emit("message");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    received,
    subscription: (device: string) => ({ endpoint: `${origin}/${device}`, keys }),
    async receive(count: number) {
      while (received.length < count) await once(arrivals, "message");
      return received[count - 1];
    },
    close: () => server.close().closeAllConnections(),
  };
}
