// The number on the app's icon. The page and the service worker share its tables through a cache.

const CACHE = "shut-the-box-badge";

/** Changes which tables wait, by their codes. */
export async function changeBadge(change: (codes: string[]) => readonly string[]): Promise<void> {
  if (!("setAppBadge" in navigator)) return;
  const cache = await caches.open(CACHE);
  const codes = [...new Set(change((await (await cache.match("badge"))?.json()) ?? []))];
  await cache.put("badge", new Response(JSON.stringify(codes)));
  await navigator.setAppBadge(codes.length);
}
