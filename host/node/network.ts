// The network on Node's sockets and the system's resolver. It is imported when an image first asks for it.

import dgram from "node:dgram";
import dns from "node:dns/promises";
import { once } from "node:events";
import net from "node:net";
import os from "node:os";
import {
  type Binding,
  type Connection,
  type ConnectionEvents,
  type Datagram,
  type DatagramPort,
  type Endpoint,
  type Listener,
  LOOPBACK,
  type Network,
  versionOf,
} from "../platform/network.js";
import { NodeTls } from "./tls.js";

/** How long a closed connection waits for a peer that takes none of its last bytes. */
const LINGER_MILLISECONDS = 10_000;

/** The connections that hold bytes which the system has not taken yet. */
const sending = new Set<NodeConnection>();

function endpoint(address: string | undefined, port: number | undefined): Endpoint | undefined {
  return address === undefined || port === undefined ? undefined : { address, port };
}

class NodeConnection implements Connection {
  private events: ConnectionEvents | undefined;
  private earlyError: Error | undefined;

  constructor(private readonly socket: net.Socket) {
    socket.unref().pause();
    socket.on("connect", () => this.events?.connected());
    socket.on("data", (bytes: Buffer) => this.events?.received(bytes));
    socket.on("end", () => this.events?.ended());
    socket.on("close", () => sending.delete(this));
    socket.on("error", (error) => {
      this.earlyError = error;
      this.events?.ended(error);
    });
  }

  get local(): Endpoint | undefined {
    return endpoint(this.socket.localAddress, this.socket.localPort);
  }

  get remote(): Endpoint | undefined {
    return endpoint(this.socket.remoteAddress, this.socket.remotePort);
  }

  get isSending(): boolean {
    return this.socket.writableLength > 0;
  }

  watch(events: ConnectionEvents): void {
    this.events = events;
    if (this.earlyError) events.ended(this.earlyError);
    this.socket.resume();
  }

  setReading(isReading: boolean): void {
    if (isReading) this.socket.resume();
    else this.socket.pause();
  }

  write(bytes: Uint8Array): void {
    this.socket.write(bytes, () => {
      if (this.isSending) return;
      sending.delete(this);
      this.events?.sent();
    });
    if (this.isSending) sending.add(this);
  }

  setOption(name: string, value: number): void {
    if (name === "TCP_NODELAY") this.socket.setNoDelay(value !== 0);
    if (name === "SO_KEEPALIVE") this.socket.setKeepAlive(value !== 0);
  }

  close(): void {
    const { socket } = this;
    this.events = undefined;
    if (!this.isSending) socket.destroy();
    // Unread input would turn the close into a reset, which drops what is still to be sent.
    else
      socket
        .resume()
        .setTimeout(LINGER_MILLISECONDS, () => socket.destroy())
        .destroySoon();
  }

  finish(): Promise<unknown> {
    this.close();
    return new Promise((resolve) => this.socket.ref().once("close", resolve));
  }
}

/** Before the process exits: an image has been told that these bytes are sent. */
export async function finishSending(): Promise<void> {
  await Promise.all([...sending].map((connection) => connection.finish()));
}

async function listen(at: Binding, backlog: number, accept: (connection: Connection) => void): Promise<Listener> {
  const server = net.createServer({ allowHalfOpen: true, pauseOnConnect: true }, (socket) =>
    accept(new NodeConnection(socket)),
  );
  const options = { host: at.address, port: at.port, backlog, exclusive: true, reusePort: at.isShared };
  await once(server.listen(options).unref(), "listening");
  // One connection that cannot be accepted, for want of a descriptor, does not end the listening.
  server.on("error", () => {});
  const { address, port } = server.address() as net.AddressInfo;
  return { local: { address, port }, close: () => server.close() };
}

const PORT_OPTIONS: Record<string, (socket: dgram.Socket, value: number) => unknown> = {
  SO_BROADCAST: (socket, value) => socket.setBroadcast(value !== 0),
  SO_RCVBUF: (socket, value) => socket.setRecvBufferSize(value),
  SO_SNDBUF: (socket, value) => socket.setSendBufferSize(value),
  IP_TTL: (socket, value) => socket.setTTL(value),
  IP_MULTICAST_TTL: (socket, value) => socket.setMulticastTTL(value),
  IP_MULTICAST_LOOP: (socket, value) => socket.setMulticastLoopback(value !== 0),
};

async function openPort(at: Binding, receive: (datagram: Datagram) => void): Promise<DatagramPort> {
  // Sharing is for a port that the image names; one that the system picks must be its alone.
  const sharing = at.port === 0 ? {} : { reuseAddr: true, reusePort: at.isShared };
  const socket = dgram.createSocket({ type: `udp${versionOf(at.address)}`, ...sharing });
  socket.on("message", (bytes, { address, port }) => receive({ bytes, from: { address, port } }));
  try {
    await once(socket.bind({ ...at, exclusive: true }).unref(), "listening");
  } catch (error) {
    socket.close();
    throw error;
  }
  // A datagram that cannot be received is one more that is lost.
  socket.on("error", () => {});
  const { address, port } = socket.address();
  return {
    local: { address, port },
    send: (bytes, to) =>
      new Promise((resolve, reject) => {
        // Node never calls back for a send that a close overtakes.
        socket.once("close", resolve);
        socket.send(bytes, to.port, to.address, (error) => {
          socket.off("close", resolve);
          if (error) reject(error);
          else resolve();
        });
      }),
    setOption: (name, value) => void PORT_OPTIONS[name]?.(socket, value),
    setMembership: (group, networkInterface, isMember) =>
      socket[isMember ? "addMembership" : "dropMembership"](group, networkInterface),
    close: () => socket.close(),
  };
}

export const nodeNetwork: Network = {
  hostName: os.hostname,
  localAddress() {
    const addresses = Object.values(os.networkInterfaces()).flat();
    return addresses.find((each) => each?.family === "IPv4" && !each.internal)?.address ?? LOOPBACK[4];
  },
  isAddress: (text) => net.isIP(text) !== 0,
  async addressesOf(name, version) {
    const found = await dns.lookup(name, { all: true, family: version ?? 0 });
    return [...new Set(found.map(({ address }) => address))];
  },
  async namesOf({ address, port }) {
    const { hostname, service } = await dns.lookupService(address, port);
    return { host: hostname, service };
  },
  connect(to, from) {
    // Only a socket that is bound gets SO_REUSEADDR. Without it, nothing can listen on its port for a minute after.
    const localAddress = from?.address ?? (net.isIPv6(to.address) ? "::" : "0.0.0.0");
    const options = { host: to.address, port: to.port, localAddress, localPort: from?.port };
    return new NodeConnection(net.connect({ ...options, allowHalfOpen: true }));
  },
  canSharePorts: !["darwin", "win32"].includes(process.platform),
  listen,
  openPort,
  startTls: (options) => new NodeTls(options),
};
