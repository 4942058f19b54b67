import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import tls from "node:tls";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { COMMAND } from "../support/command.js";
import { dial, serve, WITH_LOOPBACK } from "../support/loopback.js";
import { literal, startPlugin } from "./named.js";

const [PEER_NAME, CERTIFICATE_FILE, SERVER_NAME] = [0, 1, 2];
const [STATE, CERTIFICATE_STATE] = [2, 3];
const [UNTRUSTED, WRONG_NAME] = [2, 16];

const folder = mkdtempSync(join(tmpdir(), "wasmtalk-"));
afterAll(() => rmSync(folder, { recursive: true }));
const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key -out certificate";
const names = "-subj /CN=test -addext subjectAltName=DNS:localhost";
execFileSync("openssl", `${request} ${names}`.split(" "), { cwd: folder, stdio: "pipe" });
const [key, cert] = ["key", "certificate"].map((name) => readFileSync(join(folder, name)));

async function start() {
  const plugin = await startPlugin("SqueakSSL", WITH_LOOPBACK);
  const { call, fill, session } = plugin;
  session.vm.platform.files.replace("server.pem", [cert, key]);
  async function create(property, value) {
    const handle = await call("Create");
    if (value) await call("SetStringProperty", handle, property, `'${value}'`);
    return handle;
  }
  async function step(name, handle, input: Buffer | string = "", room = 4096) {
    const { answer, bytes } = await fill(room, name, handle, literal(input), 1, input.length, "buffer");
    return { code: Number(answer), output: bytes.subarray(0, Math.max(0, Number(answer))) };
  }
  /** A client and a server in one image, after their handshake. */
  async function pair(serverName) {
    const [client, server] = [await create(SERVER_NAME, serverName), await create(CERTIFICATE_FILE, "server.pem")];
    for (let flight = await step("Connect", client); flight.code !== 0;) {
      expect(flight.code).toBeGreaterThan(0);
      flight = await step("Connect", client, (await step("Accept", server, flight.output)).output);
    }
    return [client, server];
  }
  return { ...plugin, create, step, pair };
}

test("text goes both ways a record at a time, however the records are cut", async () => {
  const { call, pair, step } = await start();
  const [client, server] = await pair(undefined);
  expect([await call("GetIntProperty", server, STATE), await call("GetStringProperty", client, PEER_NAME)]).toEqual([
    "3",
    "'test'",
  ]);
  const records = Buffer.concat([
    (await step("Encrypt", client, "one")).output,
    (await step("Encrypt", client, "two")).output,
  ]);
  const texts = [];
  for (const part of [records.subarray(0, 7), records.subarray(7), "", ""])
    texts.push(`${(await step("Decrypt", server, part)).output}`);
  expect(texts).toEqual(["", "one", "two", ""]);
  expect((await step("Encrypt", server, "no room", 10)).code).toBe(-3);
  expect(`${(await step("Decrypt", client, (await step("Encrypt", server, "back")).output)).output}`).toBe("back");
  const damaged = (await step("Encrypt", server, "text")).output;
  damaged[damaged.length - 1] ^= 1;
  expect((await step("Decrypt", client, damaged)).code).toBe(-5);
});

test.each([
  ["localhost", UNTRUSTED, "'localhost'"],
  ["another.invalid", UNTRUSTED | WRONG_NAME, "''"],
])("an image that asks about the certificate for %s is told, and may go on", async (name, faults, peerName) => {
  const { call, pair, step } = await start();
  const [client] = await pair(name);
  expect(await call("GetIntProperty", client, CERTIFICATE_STATE)).toBe(`${faults}`);
  expect(await call("GetStringProperty", client, PEER_NAME)).toBe(peerName);
  expect((await step("Encrypt", client, "text")).code).toBeGreaterThan(0);
});

test("an image that does not ask is refused", async () => {
  const { pair, step, session } = await start();
  const [client] = await pair("localhost");
  expect((await step("Encrypt", client, "secret")).code).toBe(-5);
  expect(session.output.stderr).toBe("wasmtalk: TLS: the certificate of localhost is refused (untrusted)\n");
});

test("bad input gets a code", async () => {
  const { create, step, session } = await start();
  const server = await create(CERTIFICATE_FILE, "server.pem");
  expect((await step("Encrypt", server, "early")).code).toBe(-2);
  expect((await step("Accept", server)).code).toBe(-1);
  expect((await step("Accept", server, "GET / HTTP/1.0\r\n\r\n")).code).toBe(-5);
  expect((await step("Connect", 0)).code).toBe(-2);
  session.vm.platform.files.replace("junk.pem", [Buffer.from("junk")]);
  for (const name of ["missing.pem", "junk.pem"]) {
    expect((await step("Accept", await create(CERTIFICATE_FILE, name))).code).toBe(-5);
    expect(session.output.stderr).toContain(`cannot use the certificate in ${name}`);
  }
});

test("it serves Node's client, which checks the certificate", async () => {
  const { call, create, step } = await start();
  const server = await create(CERTIFICATE_FILE, "server.pem");
  const port = await serve((socket) =>
    socket.on("data", async (records) => {
      socket.pause().write((await step("Accept", server, records)).output);
      if ((await call("GetIntProperty", server, STATE)) !== "3") socket.resume();
      else socket.write((await step("Encrypt", server, "hi")).output);
    }),
  );
  const client = tls.connect({ socket: dial(port), ca: cert, servername: "localhost" });
  expect(`${(await once(client, "data"))[0]}`).toBe("hi");
});

test.each(["TLSv1.2", "TLSv1.3"] as const)("the command trusts NODE_EXTRA_CA_CERTS, over %s", async (version) => {
  const server = tls.createServer({ key, cert, minVersion: version, maxVersion: version }, (socket) =>
    socket.on("error", () => {}).once("data", (data) => socket.end(`<${data}>`)),
  );
  const port = await serve(() => {}, server);
  const methods = {
    "SocketPlugin SocketCreate": "family: f type: t in: i out: o semaphore: s",
    "SocketPlugin SocketConnectToPort": "connect: s to: a port: p",
    "SocketPlugin SocketSendDone": "canSend: s",
    "SocketPlugin SocketSendDataBufCount": "send: s from: b at: i count: n",
    "SocketPlugin SocketReceiveDataBufCount": "receive: s into: b at: i count: n",
    "SqueakSSL Create": "tls",
    "SqueakSSL SetStringProperty": "set: t property: p to: v",
    "SqueakSSL Connect": "shake: t from: b at: i count: n into: c",
    "SqueakSSL Encrypt": "encrypt: t from: b at: i count: n into: c",
    "SqueakSSL Decrypt": "decrypt: t from: b at: i count: n into: c",
  };
  const sources = Object.entries(methods).map(([name, pattern]) => {
    const [module, primitive] = name.split(" ");
    return `Raw class >> ${pattern} [ <primitive: 'primitive${primitive}' module: '${module}'> self error: 'failed' ]`;
  });
  writeFileSync(join(folder, "Raw.class.st"), ["Class { #name : #Raw, #superclass : #Object }", ...sources].join("\n"));
  const script = `| s t in out n read |
    s := Raw family: 0 type: 0 in: 0 out: 0 semaphore: 0. Raw connect: s to: #[127 0 0 1] port: ${port}.
    [Raw canSend: s] whileFalse. t := Raw tls. Raw set: t property: 2 to: 'localhost'.
    in := ByteArray new: 9000. out := ByteString new: 9000. read := [Raw receive: s into: in at: 1 count: 9000].
    [(n := Raw shake: t from: in at: 1 count: read value into: out) = 0] whileFalse: [
      n < -1 ifTrue: [self error: 'handshake']. n > 0 ifTrue: [Raw send: s from: out at: 1 count: n]].
    Raw send: s from: out at: 1 count: (Raw encrypt: t from: 'ping' at: 1 count: 4 into: out).
    [(n := Raw decrypt: t from: in at: 1 count: read value into: out) = 0] whileTrue.
    out first: n`;
  const child = spawn(process.execPath, [COMMAND, "eval", "--load", join(folder, "Raw.class.st"), script], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: join(folder, "certificate") },
  });
  onTestFinished(() => void child.kill());
  const outputs = await Promise.all([child.stdout, child.stderr].map(async (each) => (await each.toArray()).join("")));
  expect(outputs).toEqual(["'<ping>'\n", ""]);
});
