import { expect, test } from "vitest";
import { isPushService } from "./services.js";

// Addresses are only compared here. Nothing is sent.
const NAMED = ["http://127.0.0.1:8280"];

test.each([
  "https://fcm.googleapis.com/fcm/send/a",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://web.push.apple.com/a",
  "https://wns2-db5p.notify.windows.com/w/?token=a",
  "http://127.0.0.1:8280/a",
])("%s may be sent to", (endpoint) => {
  expect(isPushService(endpoint, NAMED)).toBe(true);
});

test.each([
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com:8443/a",
  "https://fcm.googleapis.com.example.org/a",
  "https://fcm.googleapis.com@example.org/a",
  "https://ada@fcm.googleapis.com/a",
  "https://example.org/web.push.apple.com",
  "https://notpush.apple.com/a",
  "blob:https://fcm.googleapis.com/a",
  "http://127.0.0.1:8281/a",
  "https://127.0.0.1:8280/a",
  "no address",
])("%s may not", (endpoint) => {
  expect(isPushService(endpoint, NAMED)).toBe(false);
});
