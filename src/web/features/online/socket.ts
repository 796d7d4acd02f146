import ReconnectingSocket from "partysocket/ws";
import type { ServerMessage } from "../../../table/protocol.js";
import { PROTOCOL, SOCKET_PATH, TURNED_AWAY } from "../../../table/wire.js";

const PING_MS = 5000;
const PROBE_MS = 2000;

interface SocketEvents {
  hear(message: ServerMessage): void;
  /** `isFinal` when the server has turned this device away, and no new attempt follows. */
  drop(isFinal: boolean): void;
}

export interface TableSocket {
  send(message: object): void;
  close(): void;
}

/**
 * Firefox holds back a socket for up to a minute after some have failed, so none is tried on a
 * server that is seen to be down. Silence proves nothing: the browser may have asked on a connection
 * that died with the Wi-Fi, while a socket makes a new one.
 */
async function checkNotDown(): Promise<void> {
  const signal = AbortSignal.timeout(PROBE_MS);
  const isDown = await fetch("./", { method: "HEAD", cache: "no-store", signal }).then(
    ({ ok }) => !ok,
    () => !signal.aborted,
  );
  if (isDown) throw new Error("The server is down");
}

/** A socket to the server that greets it, notices when it has gone dead, and connects again. */
export function openSocket(greeting: object, { hear, drop }: SocketEvents): TableSocket {
  let isFirstTry = true;
  async function url(): Promise<string> {
    if (!isFirstTry) await checkNotDown();
    isFirstTry = false;
    return new URL(SOCKET_PATH, location.href).href.replace(/^http/, "ws");
  }
  const socket = new ReconnectingSocket(url, [], {
    // The scatter keeps a crowd from coming back to a restarted server all at once.
    minReconnectionDelay: 300 + Math.random() * 700,
    maxReconnectionDelay: 4000,
    connectionTimeout: 8000,
    maxEnqueuedMessages: 0,
  });
  const send = (message: object): void => void socket.send(JSON.stringify(message));
  // A player whose page is out of sight is called back by a notification.
  const ping = (): void => send({ type: "ping", hidden: document.hidden });
  let isAnswered = true;

  // A phone that slept, or left the Wi-Fi, is not told that its socket has died.
  const pulse = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (!isAnswered) return socket.reconnect();
    isAnswered = false;
    ping();
  }, PING_MS);
  const hurry = (): void => {
    if (socket.readyState === socket.OPEN) ping();
    if (!document.hidden && socket.readyState === socket.CLOSED) socket.reconnect();
  };
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);

  function close(): void {
    clearInterval(pulse);
    removeEventListener("online", hurry);
    document.removeEventListener("visibilitychange", hurry);
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }

  socket.onopen = () => {
    isAnswered = true;
    send({ protocol: PROTOCOL, ...greeting });
    if (document.hidden) ping();
  };
  socket.onmessage = ({ data }) => {
    isAnswered = true;
    hear(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    if (code === TURNED_AWAY) close();
    drop(code === TURNED_AWAY);
  };
  return { send, close };
}
