// The real network, kept to this machine: what would listen everywhere listens on 127.0.0.1, only `localhost` is
// looked up, and any other address is refused before it reaches the system.

import { once } from "node:events";
import net from "node:net";
import { onTestFinished } from "vitest";
import { nodeNetwork } from "../../host/node/network.js";
import type { Endpoint, Network } from "../../host/platform/network.js";

export const HOME = "127.0.0.1";

function atHome({ address, ...rest }: Endpoint) {
  if (address !== HOME && address !== "0.0.0.0") throw new Error(`${address} is not this machine`);
  return { address: HOME, ...rest };
}

export const loopbackNetwork: Network = {
  ...nodeNetwork,
  hostName: () => "localhost",
  localAddress: () => HOME,
  async addressesOf(name, version) {
    if (name !== "localhost") throw new Error(`${name} is not known`);
    return nodeNetwork.addressesOf(name, version);
  },
  namesOf: async (endpoint) => nodeNetwork.namesOf(atHome(endpoint)),
  connect: (to, from) => nodeNetwork.connect(atHome(to), from && atHome(from)),
  listen: async (at, ...rest) => nodeNetwork.listen(atHome(at), ...rest),
  async openPort(at, receive) {
    const port = await nodeNetwork.openPort(atHome(at), receive);
    return { ...port, send: async (bytes, to) => port.send(bytes, atHome(to)) };
  },
};

export const WITH_LOOPBACK = { platform: { network: async () => loopbackNetwork } };

/** Answers its port. It and its connections end with the test. */
export async function serve(onConnection: (socket: net.Socket) => void, server = net.createServer(onConnection)) {
  const sockets = new Set<net.Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, HOME), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return (server.address() as net.AddressInfo).port;
}

export function dial(port: number | string) {
  const socket = net.connect({ host: HOME, port: Number(port), allowHalfOpen: true }).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  return socket;
}
