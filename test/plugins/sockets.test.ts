import { execFile } from "node:child_process";
import dgram from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { boot } from "../../host/index.js";
import { COMMAND } from "../support/command.js";
import { describeImage, IMAGES, temporaryFolder } from "../support/images.js";
import { dial, HOME, loopbackNetwork, serve, WITH_LOOPBACK } from "../support/loopback.js";
import { startImage } from "../support/sessions.js";
import { literal, startPlugin } from "./named.js";

const HOME_BYTES = "#[127 0 0 1]";
const [UNCONNECTED, WAITING, CONNECTED, OTHER_END_CLOSED] = ["0", "1", "2", "3"];
const [CHANGED, READABLE, WRITABLE, RESOLVED] = [901, 902, 903, 904];
const [TCP, UDP] = [0, 1];
const eventually = (value) => expect.poll(value, { timeout: 30_000, interval: 5 });

async function start(options = WITH_LOOPBACK) {
  const plugin = await startPlugin("SocketPlugin", options);
  const { call, fill } = plugin;
  const signals = vi.spyOn(plugin.session.vm, "signalSemaphore");
  await call("InitializeNetwork", RESOLVED);
  const status = (socket) => call("SocketConnectionStatus", socket);
  const create = (type = TCP) => call("SocketCreate3Semaphores", 0, type, 0, 0, CHANGED, READABLE, WRITABLE);
  return {
    ...plugin,
    signals,
    status,
    create,
    async connect(port) {
      const socket = await create();
      await call("SocketConnectToPort", socket, HOME_BYTES, port);
      await eventually(() => status(socket)).not.toBe(WAITING);
      return socket;
    },
    send: (socket, text) => call("SocketSendDataBufCount", socket, literal(text), 1, text.length),
    async receive(socket, most = 100) {
      await eventually(() => call("SocketReceiveDataAvailable", socket)).toBe("true");
      const { answer, bytes } = await fill(most, "SocketReceiveDataBufCount", socket, "buffer", 1, most);
      return bytes.toString("latin1", 0, Number(answer));
    },
    /** The answer of a pair of primitives, of which the first gives its size. */
    async sized(stem, ...args) {
      return (await fill(await call(`${stem}Size`, ...args), `${stem}Result`, ...args, "buffer")).bytes;
    },
  };
}

describe("TCP", () => {
  test("a client talks, and sees the end only after the last byte", async () => {
    const { call, connect, send, receive, status, signals } = await start();
    const port = await serve((socket) => socket.once("data", (data) => socket.end(`<${data}>`)));
    const socket = await connect(port);
    expect(await call("SocketRemoteAddress", socket)).toBe(HOME_BYTES);
    expect(await call("SocketRemotePort", socket)).toBe(`${port}`);
    expect(await call("SocketReceiveDataAvailable", socket)).toBe("false");
    expect(await send(socket, "hello")).toBe("5");
    await eventually(() => signals.mock.calls.flat()).toEqual([CHANGED, READABLE, CHANGED, READABLE, WRITABLE]);
    expect([await receive(socket, 3), await status(socket)]).toEqual(["<he", CONNECTED]);
    expect([await receive(socket), await status(socket)]).toEqual(["llo>", OTHER_END_CLOSED]);
    await call("SocketDestroy", socket);
    expect(await status(socket)).toBe("failed");
  });

  test("a refusal sets the error, and the socket can try again", async () => {
    const { call, create, connect, status } = await start();
    const listener = await loopbackNetwork.listen({ address: HOME, port: 0 }, 1, () => {});
    listener.close();
    const socket = await connect(listener.local.port);
    expect(await status(socket)).toBe(UNCONNECTED);
    expect(await call("SocketError", socket)).not.toBe("0");
    const port = await serve(() => {});
    await call("SocketConnectToPort", socket, HOME_BYTES, port);
    await eventually(() => status(socket)).toBe(CONNECTED);
    expect(await call("SocketListenOnPortBacklog", await create(), port, 4)).toBe("failed");
  });

  test("a listener with a backlog hands out its connections, and answers one that has stopped sending", async () => {
    const { call, create, status, receive, send } = await start();
    const listener = await create();
    await call("SocketListenOnPortBacklogInterface", listener, 0, 4, HOME_BYTES);
    expect(await call("SocketAccept", listener, 0, 0, CHANGED)).toBe("failed");
    for (const text of ["one", "two"]) {
      expect(await status(listener)).toBe(WAITING);
      const client = dial(await call("SocketLocalPort", listener)).end(text);
      await eventually(() => status(listener)).toBe(CONNECTED);
      const socket = await call("SocketAccept3Semaphores", listener, 0, 0, CHANGED, READABLE, WRITABLE);
      expect(await receive(socket)).toBe(text);
      await eventually(() => status(socket)).toBe(OTHER_END_CLOSED);
      await send(socket, "bye");
      await call("SocketCloseConnection", socket);
      expect(`${await buffer(client)}`).toBe("bye");
    }
  });

  test("a listener without one becomes its connection", async () => {
    const { call, create, receive } = await start();
    const socket = await create();
    await call("SocketListenWithOrWithoutBacklog", socket, 0);
    const port = await call("SocketLocalPort", socket);
    dial(port).write("first");
    expect(await receive(socket)).toBe("first");
    expect((await once(dial(port), "error"))[0].code).toBe("ECONNREFUSED");
  });

  test("a peer that does not read holds the sender up, and a close loses nothing", async () => {
    const { session, source, call, connect } = await start();
    let peer: Socket;
    const socket = await connect(await serve((each) => (peer = each)));
    const sending = source("SocketSendDataBufCount", socket, "bytes", 1, 50_000);
    const sent = await session.print(`| bytes sum count | bytes := ByteArray new: 50000. sum := 0.
      [(count := ${sending}) > 0] whileTrue: [sum := sum + count]. sum`);
    await call("SocketDestroy", socket);
    await eventually(() => peer).toBeDefined();
    expect((await buffer(peer)).length).toBe(Number(sent));
  });

  test("an image that does not read holds its peer up, and then gets everything", async () => {
    const { session, source, connect } = await start();
    const size = 32 << 20;
    let peer: Socket;
    const socket = await connect(await serve((each) => (peer = each.end(Buffer.alloc(size)))));
    await session.print("(Delay forMilliseconds: 200) wait");
    expect(peer.writableLength).toBeGreaterThan(0);
    const reading = source("SocketReceiveDataBufCount", socket, "bytes", 1, "bytes size");
    const count = await session.print(`| bytes sum | bytes := ByteArray new: 1000000. sum := 0.
      [${source("SocketConnectionStatus", socket)} = 2] whileTrue: [sum := sum + ${reading}]. sum`);
    expect(Number(count)).toBe(size);
  });

  test("disposing of the VM closes its sockets", async () => {
    const { session, connect } = await start();
    let closed: Promise<unknown>;
    await connect(await serve((socket) => (closed = once(socket.resume(), "end"))));
    await eventually(() => closed !== undefined).toBe(true);
    session.vm.dispose();
    await expect(closed).resolves.toEqual([]);
  });

  test.runIf(process.platform === "linux")("two listeners share a port only with SO_REUSEPORT", async () => {
    const { call, create, status } = await start();
    const [first, second, stranger] = [await create(), await create(), await create()];
    for (const each of [first, second]) {
      expect(await call("SocketSetOptions", each, "'SO_REUSEPORT'", "'1'")).toBe("#(0 1)");
    }
    await call("SocketListenOnPortBacklog", first, 0, 4);
    const port = await call("SocketLocalPort", first);
    await call("SocketListenOnPortBacklog", second, port, 4);
    expect(await status(second)).toBe(WAITING);
    expect(await call("SocketListenOnPortBacklog", stranger, port, 4)).toBe("failed");
  });

  test("options, and bad arguments", async () => {
    const { call, create } = await start();
    const socket = await create();
    expect(await call("SocketSetOptions", socket, "'TCP_NODELAY'", "'1'")).toBe("#(0 1)");
    expect(await call("SocketGetOptions", socket, "'TCP_NODELAY'")).toBe("#(0 1)");
    expect(await call("SocketGetOptions", socket, "'constructor'")).toBe("failed");
    expect(await call("SocketSetOptions", socket, "'SO_SNDBUF'", "'many'")).toBe("failed");
    expect(await call("SocketConnectToPort", socket, HOME_BYTES, 65536)).toBe("bad argument");
    expect(await call("SocketConnectToPort", socket, "#[127 0 1]", 1)).toBe("bad argument");
    expect(await call("SocketConnectTo", socket, literal("\xa5..localhost"))).toBe("bad argument");
    expect(await call("SocketSendDataBufCount", socket, "#[1]", 1, 2)).toBe("bad index");
    expect(await call("SocketError", "ByteArray new: 8")).toBe("failed");
    expect(await call("SocketCreate", 0, 7, 0, 0, 1)).toBe("bad argument");
  });
});

test("UDP keeps datagrams apart, and names their sender", async () => {
  const { call, create, fill, receive, send } = await start();
  const echo = dgram.createSocket("udp4").on("message", (data, from) => echo.send(data, from.port, from.address));
  await once(echo.bind(0, HOME), "listening");
  onTestFinished(() => void echo.close());
  const { port } = echo.address();
  const socket = await create(UDP);
  expect(await call("SocketSendUDPDataBufCount", socket, HOME_BYTES, port, "'abcdef'", 2, 4)).toBe("4");
  await eventually(() => call("SocketReceiveDataAvailable", socket)).toBe("true");
  const { answer, bytes } = await fill(3, "SocketReceiveUDPDataBufCount", socket, "buffer", 1, 3);
  expect([answer, `${bytes}`]).toEqual([`#(3 ${HOME_BYTES} ${port} false)`, "bcd"]);
  for (const text of ["x", "yz"]) await send(socket, text);
  expect([await receive(socket), await receive(socket)]).toEqual(["x", "yz"]);
  expect(await call("SocketSendDataBufCount", socket, "ByteArray new: 70000", 1, 70000)).toBe("failed");
});

describe("the resolver", () => {
  test("the older primitives", async () => {
    const { call, signals } = await start();
    const lookUp = async (name, operand) => {
      await call(name, operand);
      await eventually(() => call("ResolverStatus")).not.toBe("2");
      return call("ResolverStatus");
    };
    expect(await lookUp("ResolverStartNameLookup", "'localhost'")).toBe("1");
    expect(await call("ResolverNameLookupResult")).toBe(HOME_BYTES);
    expect(signals.mock.calls).toEqual([[RESOLVED]]);
    expect(await lookUp("ResolverStartNameLookup", "'refused by the test network'")).toBe("3");
    expect([await call("ResolverError"), await call("ResolverNameLookupResult")]).toEqual(["1", "failed"]);
    expect(await lookUp("ResolverStartAddressLookup", HOME_BYTES)).toBe("1");
    expect(await call("ResolverAddressLookupResult")).toContain("localhost");
  });

  test("the newer primitives make addresses that sockets take", async () => {
    const { call, callOn, create, sized, status } = await start();
    await call("ResolverGetAddressInfo", "'localhost'", "'0'", 0, 2, 0, 0);
    const address = literal(await sized("ResolverGetAddressInfo"));
    const describeInfo = async () =>
      `${await call("ResolverGetAddressInfoFamily")} ${await call("ResolverGetAddressInfoType")}`;
    expect([await describeInfo(), await call("ResolverGetAddressInfoNext")]).toEqual(["2 1", "true"]);
    expect([await describeInfo(), await call("ResolverGetAddressInfoNext")]).toEqual(["2 2", "false"]);
    expect(await call("ResolverGetAddressInfoSize")).toBe("-1");

    const [listener, client] = [await create(), await create()];
    await call("SocketBindTo", listener, address);
    await call("SocketListenWithBacklog", listener, 4);
    const port = await callOn(literal(await sized("SocketLocalAddress", listener)), "SocketAddressGetPort");
    await call("SocketConnectTo", client, await callOn(`${address} copy`, "SocketAddressSetPort", port));
    await eventually(() => status(client)).toBe(CONNECTED);
    await call("ResolverGetNameInfo", literal(await sized("SocketRemoteAddress", client)), 1);
    expect(`${await sized("ResolverGetNameInfoHost")}:${await sized("ResolverGetNameInfoService")}`).toBe(
      `${HOME}:${port}`,
    );
  });
});

describe("the grant", () => {
  const methods = {
    "start: n": "InitializeNetwork",
    "family: f type: t in: i out: o semaphore: s": "SocketCreate",
    "connect: s to: a port: p": "SocketConnectToPort",
    "send: s from: b at: i count: n": "SocketSendDataBufCount",
    "status: s": "SocketConnectionStatus",
    "lookUp: name": "ResolverStartNameLookup",
    hostNameSize: "ResolverHostNameSize",
  };
  const RAW = [
    "Class { #name : #Raw, #superclass : #Object }",
    "Raw class >> tls [ <primitive: 'primitiveCreate' module: 'SqueakSSL'> ^ nil ]",
    ...Object.entries(methods).map(
      ([pattern, name]) => `Raw class >> ${pattern} [ <primitive: 'primitive${name}' module: 'SocketPlugin'> ^ nil ]`,
    ),
  ].join("\n");
  const NEW_SOCKET = "Raw family: 0 type: 0 in: 0 out: 0 semaphore: 0";
  const SUCCESSES = `{Raw start: 0. ${NEW_SOCKET}. Raw lookUp: 'localhost'. Raw hostNameSize. Raw tls} count: [:each | each notNil]`;

  async function evaluate(...words) {
    const path = join(temporaryFolder(), "Raw.class.st");
    writeFileSync(path, RAW);
    return (await promisify(execFile)(process.execPath, [COMMAND, "eval", "--load", path, ...words])).stdout;
  }

  test("the command line has the network, unless it is a sandbox", async () => {
    expect(await Promise.all([evaluate(SUCCESSES), evaluate("--sandbox", SUCCESSES)])).toEqual(["5\n", "0\n"]);
  });

  test.each([
    [{}, 0],
    [{ network: false }, 0],
    [{ network: true }, 5],
  ])("boot(%j)", async (options, successes) => {
    const st = await boot(options);
    onTestFinished(() => st.dispose());
    st.load(RAW);
    expect(await st.evaluateAsync(SUCCESSES)).toBe(successes);
  });

  test("an image can give it up", async () => {
    const { call, create } = await start();
    const socket = await create();
    await call("DisableSocketAccess");
    const answers = [await call("HasSocketAccess"), await create(), await call("SocketListenOnPort", socket, 0)];
    expect(answers).toEqual(["false", "failed", "failed"]);
  });

  test("the command does not exit before what the image sent has gone", async () => {
    let peer: Socket;
    const port = await serve((socket) => (peer = socket));
    const running = evaluate(`| s bytes sum count | s := ${NEW_SOCKET}. Raw connect: s to: ${HOME_BYTES} port: ${port}.
      [(Raw status: s) = 1] whileTrue. bytes := ByteArray new: 50000. sum := 0.
      [(count := Raw send: s from: bytes at: 1 count: 50000) > 0] whileTrue: [sum := sum + count]. sum`);
    await eventually(() => peer).toBeDefined();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect((await buffer(peer)).length).toBe(Number(await running));
  });
});

describeImage("scratch", () => {
  test("its sockets look a name up, connect and exchange text", async () => {
    const session = await startImage(IMAGES.scratch, WITH_LOOPBACK);
    const port = await serve((socket) => socket.once("data", (data) => socket.end(`<${data}>`)));
    const answer = await session.print(`| s | Socket initializeNetwork. s _ Socket newTCP.
      s connectTo: (NetNameResolver addressForName: 'localhost' timeout: 30) port: ${port}.
      s waitForConnectionUntil: (Socket deadlineSecs: 30). s sendData: 'cat'. s getData`);
    expect(answer).toBe("'<cat>'");
  });
});
