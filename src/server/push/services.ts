/** The push services of Chrome and Chromium, Firefox, Safari and Edge. */
const KNOWN =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple\.com|notify\.windows\.com))$/;

/** A visitor chooses the address, so the server must not send to just any. `named` are the host's origins. */
export function isPushService(endpoint: string, named: readonly string[]): boolean {
  if (!/^https?:/.test(endpoint) || !URL.canParse(endpoint)) return false;
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (KNOWN.test(origin) || named.includes(origin));
}
