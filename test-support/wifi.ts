import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A loopback relay to a port that can fail as Wi-Fi does: silently, with no socket closed. */
export async function startWifi(target: number) {
  const sockets = new Set<Socket>();
  let isOn = true;
  const hold = (socket: Socket) => {
    sockets.add(socket.on("error", () => {}));
    return socket;
  };
  const relay = createServer((near) => {
    if (isOn)
      hold(near)
        .pipe(hold(connect(target, "127.0.0.1")))
        .pipe(near);
    else near.destroy();
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  return {
    port: (relay.address() as AddressInfo).port,
    /** What was open stays open, and never carries anything again. */
    fail() {
      isOn = false;
      for (const socket of sockets) socket.unpipe().pause();
    },
    recover() {
      isOn = true;
    },
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
