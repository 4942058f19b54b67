// A UDP socket. It takes a port when it is told to, or when it first sends or connects.

import type { Datagram, DatagramPort, Endpoint } from "../../platform/network.js";
import { COMMON_OPTIONS, Socket, SocketStatus } from "./socket.js";

/** What a datagram counts for in the queue beyond its bytes, so that empty ones fill it too. */
const DATAGRAM_OVERHEAD = 256;
const MEMBERSHIP_OPTIONS = ["IP_ADD_MEMBERSHIP", "IP_DROP_MEMBERSHIP"];

export class UdpSocket extends Socket {
  status = SocketStatus.Connected;
  /** Where a send without an address goes: to the connected peer, or else to the last sender. */
  remote: Endpoint | undefined;
  protected readonly options: Record<string, number> = {
    ...COMMON_OPTIONS,
    SO_BROADCAST: 0,
    IP_TTL: 64,
    IP_MULTICAST_TTL: 1,
    IP_MULTICAST_LOOP: 1,
  };
  private port: DatagramPort | undefined;
  private opening: Promise<boolean> | undefined;
  /** What was asked for before there was a port. */
  private readonly settings = new Map<string, (port: DatagramPort) => void>();
  private peer: Endpoint | undefined;
  private readonly input: Datagram[] = [];
  private inputBytes = 0;

  get local(): Endpoint | undefined {
    return this.port?.local;
  }

  protected get hasInput(): boolean {
    return this.input.length > 0;
  }

  async bind(at: Endpoint): Promise<boolean> {
    return this.opening ? this.failWith() : this.open(at);
  }

  async listen(backlog: number, at?: Endpoint): Promise<boolean> {
    if (backlog > 1) return this.failWith();
    return at ? this.bind(at) : this.open(this.anyEndpoint);
  }

  async connect(to: Endpoint): Promise<boolean> {
    if (!(await this.open(this.anyEndpoint))) return false;
    this.remote = this.peer = to;
    return true;
  }

  /** One datagram; what does not fit is dropped, as in C. */
  receiveFrom(target: Uint8Array): { count: number; from?: Endpoint } {
    const datagram = this.canReceive() ? this.input.shift() : undefined;
    if (!datagram) return { count: 0 };
    this.inputBytes -= datagram.bytes.length + DATAGRAM_OVERHEAD;
    this.remote = datagram.from;
    const bytes = datagram.bytes.subarray(0, target.length);
    target.set(bytes);
    return { count: bytes.length, from: datagram.from };
  }

  receive(target: Uint8Array): number {
    return this.receiveFrom(target).count;
  }

  canSend(): boolean {
    return this.status === SocketStatus.Connected;
  }

  /** The socket now owns the bytes. */
  async sendTo(bytes: Uint8Array, to = this.remote): Promise<boolean> {
    if (!to || !(await this.open(this.anyEndpoint)) || !this.port) return this.failWith();
    return this.port.send(bytes, to).then(() => true, this.failWith.bind(this));
  }

  /** A membership is the four bytes of a group, and the four of an interface. */
  override setOption(name: string, text: Uint8Array): number | undefined {
    if (!MEMBERSHIP_OPTIONS.includes(name)) return super.setOption(name, text);
    if (text.length !== 8) return undefined;
    const [group, networkInterface] = [text.subarray(0, 4).join("."), text.subarray(4).join(".")];
    const isMember = name === MEMBERSHIP_OPTIONS[0];
    const key = `${group} ${networkInterface}`;
    try {
      if (isMember || !this.settings.delete(key))
        this.configure(key, (port) => port.setMembership(group, networkInterface, isMember));
      return 0;
    } catch (error) {
      this.failWith(error);
      return undefined;
    }
  }

  close(): void {
    this.port?.close();
    [this.port, this.status, this.opening] = [undefined, SocketStatus.Unconnected, Promise.resolve(false)];
    this.input.length = 0;
  }

  protected applyOption(name: string, value: number): void {
    this.configure(name, (port) => port.setOption(name, value));
  }

  private configure(key: string, setting: (port: DatagramPort) => void): void {
    if (this.port) setting(this.port);
    else this.settings.set(key, setting);
  }

  private open(at: Endpoint): Promise<boolean> {
    this.opening ??= this.network
      .openPort(this.bindingTo(at), (datagram) => this.arrive(datagram))
      .then((port) => this.adopt(port))
      .catch((error) => {
        if (this.canSend()) this.opening = undefined;
        return this.failWith(error);
      });
    return this.opening;
  }

  /** Another process may have closed the socket while its port was being opened. */
  private adopt(port: DatagramPort): boolean {
    try {
      for (const setting of this.settings.values()) setting(port);
      if (this.canSend()) this.port = port;
    } finally {
      this.settings.clear();
      if (!this.port) port.close();
    }
    return this.port !== undefined;
  }

  private arrive(datagram: Datagram): void {
    const { peer } = this;
    const isFromStranger = peer && (peer.address !== datagram.from.address || peer.port !== datagram.from.port);
    if (isFromStranger || this.inputBytes >= this.options.SO_RCVBUF) return;
    this.input.push(datagram);
    this.inputBytes += datagram.bytes.length + DATAGRAM_OVERHEAD;
    this.inputArrived();
  }
}
