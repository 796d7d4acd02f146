// What a client needs of the protocol, apart from the schemas that only the server loads.

export const PROTOCOL = 1;

/** Where the socket is, relative to the page. */
export const SOCKET_PATH = "socket";

/** Where a device asks what it has missed at a table, relative to the page. */
export const TABLES_PATH = "api/tables";

/** Where a device asks whether it may open tables and make groups, relative to the page. */
export const INVITATION_PATH = "api/invitation";

/** The header that carries the key in a host's invitation link. */
export const INVITATION_HEADER = "invitation-key";

/** The WebSocket close code after a refusal that trying again at once would not cure. */
export const TURNED_AWAY = 4000;

/** All that can be said at a table. */
export const REACTIONS = ["hello", "luck", "nice", "close", "ouch", "thanks"] as const;

export type Reaction = (typeof REACTIONS)[number];

/** Whether a host's name means "this computer", which makes it no use in an invitation. */
export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/.test(host);
}
