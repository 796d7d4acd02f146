import ReconnectingSocket from "partysocket/ws";
import type { ServerMessage } from "../../../table/protocol.js";
import { PROTOCOL, RULES_VERSION, SOCKET_PATH, TURNED_AWAY } from "../../../table/wire.js";

const PING_MS = 5000;

interface SocketEvents {
  hear(message: ServerMessage): void;
  /** `isFinal` when the server has turned this device away, and no new attempt follows. */
  drop(isFinal: boolean): void;
}

export interface TableSocket {
  send(message: object): void;
  close(): void;
}

/** Firefox holds back a socket for up to a minute after some have failed, so none is tried in vain. */
async function reachServer(): Promise<void> {
  const { ok } = await fetch("./", {
    method: "HEAD",
    cache: "no-store",
    signal: AbortSignal.timeout(PING_MS),
  });
  if (!ok) throw new Error("The server does not answer");
}

/** A socket to the server that greets it, notices when it has gone dead, and connects again. */
export function openSocket(greeting: object, { hear, drop }: SocketEvents): TableSocket {
  let isFirstTry = true;
  async function url(): Promise<string> {
    if (!isFirstTry) await reachServer();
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
  let isAnswered = true;

  // A phone that slept, or left the Wi-Fi, is not told that its socket has died.
  const pulse = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (!isAnswered) return socket.reconnect();
    isAnswered = false;
    send({ type: "ping" });
  }, PING_MS);
  const hurry = (): void => {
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
    send({ protocol: PROTOCOL, rulesVersion: RULES_VERSION, ...greeting });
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
