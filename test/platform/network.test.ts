import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { nodeNetwork } from "../../host/node/network.js";

const address = "127.0.0.1";

test("a port that a closed connection has just used can be listened on", async () => {
  const server = net.createServer((socket) => socket.resume()).listen(0, address);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const accepted = once(server, "connection");
  const connection = nodeNetwork.connect({ address, port: (server.address() as net.AddressInfo).port }, undefined);
  await new Promise<void>((connected) => connection.watch({ connected, received() {}, sent() {}, ended() {} }));
  const [[peer], { port }] = [await accepted, connection.local];
  connection.close();
  await once(peer, "close");

  const listener = await nodeNetwork.listen({ address, port }, 1, () => {});
  listener.close();
  expect(listener.local.port).toBe(port);
});
