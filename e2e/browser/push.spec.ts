import { PUSH_PATH } from "../../src/profile/push.js";
import { startPushService } from "../../test-support/push-service.js";
import { joinTable } from "../../test-support/table-client.js";
import { button, expect } from "../support/browser.js";
import { openTable, test } from "../support/online-pages.js";
import { startServer } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

/** Keeps the browser from its real push service. */
function standIn(subscription: object) {
  const made = { toJSON: () => subscription, unsubscribe: async () => delete localStorage.push };
  PushManager.prototype.getSubscription = async () => (localStorage.push ? made : null);
  PushManager.prototype.subscribe = async () => {
    localStorage.push = "on";
    return made;
  };
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  navigator.setAppBadge = async (badge) => void Object.assign(window, { badge });
}

test("a player who asks is called back, and a tap opens the table", async ({ page, context }) => {
  const service = await startPushService();
  const server = await startServer({ args: ["--push-origin", service.origin] });
  try {
    await page.addInitScript(standIn, service.subscription("ada"));
    const code = await openTable(page, server.url);
    await button(page, "Tell me when it is my turn").click();
    await expect(page.getByText("This device will tell you.")).toBeVisible();
    await expect(button(page, "No, thanks")).toBeHidden();

    // The page stays connected, out of sight.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    const ben = await joinTable(server.url, code);
    await ben.must({ type: "sit", name: "Ben" });
    const message = await service.receive(1);

    // A browser without windows shows no notifications, so the worker's calls are noted.
    const [worker] = context.serviceWorkers();
    await page.goto("about:blank");
    await worker.evaluate((data) => {
      self.calls = [];
      const note = async (...values) => self.calls.push(values);
      const notification = { close() {} };
      registration.showNotification = (title, { body, tag, data, renotify }) => {
        notification.data = data;
        return note(title, body, tag, renotify);
      };
      registration.getNotifications = async () => (notification.data ? [notification] : []);
      navigator.setAppBadge = clients.openWindow = note;
      ExtendableEvent.prototype.waitUntil = (work) => (self.work = work);
      const push = () =>
        dispatchEvent(new PushEvent("push", { data: JSON.stringify(data) })) && self.work;
      const tap = Object.assign(new ExtendableEvent("notificationclick"), { notification });
      return push()
        .then(push)
        .then(() => dispatchEvent(tap) && self.work);
    }, message);
    expect(await worker.evaluate(() => self.calls)).toEqual([
      ["The table is ready", "Shut the Box with Ben", code, true],
      [1],
      ["The table is ready", "Shut the Box with Ben", code, false],
      [1],
      [`${server.url}#/table/${code}`],
    ]);

    await page.goto(`${server.url}#/devices`);
    await page.waitForFunction(() => window.badge === 1);
    const ended = page.waitForRequest((request) => request.method() === "DELETE");
    await page.getByRole("switch", { name: "Tell me when it is my turn" }).uncheck();
    expect((await ended).url()).toBe(server.url + PUSH_PATH);
  } finally {
    await page.close();
    await server.stop();
    service.close();
  }
});
