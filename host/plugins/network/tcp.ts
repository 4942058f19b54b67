// A TCP socket, which is a connection or a listener. A listener without a backlog turns into its first connection;
// one with a backlog says "connected" while a connection waits to be accepted.

import type { Connection, Endpoint, Listener } from "../../platform/network.js";
import { takeFromFirst } from "../transfers.js";
import { COMMON_OPTIONS, type Signals, Socket, SocketStatus } from "./socket.js";

/** The host accepts without being asked, so past this many it has to turn connections away. */
const MOST_WAITING_CONNECTIONS = 1024;

export class TcpSocket extends Socket {
  remote: Endpoint | undefined;
  protected readonly options: Record<string, number> = { ...COMMON_OPTIONS, TCP_NODELAY: 0, SO_KEEPALIVE: 0 };
  private phase: "new" | "starting" | "listening" | "connecting" | "open" | "ended" | "closed" = "new";
  private bound: Endpoint | undefined;
  private listener: Listener | undefined;
  private readonly waiting: Connection[] = [];
  private connection: Connection | undefined;
  private readonly input: Uint8Array[] = [];
  private inputBytes = 0;
  private isBroken = false;
  private wantsRoom = false;

  /** The other end counts as closed only once all that it sent has been read. */
  get status(): SocketStatus {
    if (this.phase === "open" || this.hasInput || this.waiting.length > 0) return SocketStatus.Connected;
    if (this.phase === "ended") return SocketStatus.OtherEndClosed;
    return this.phase === "listening" || this.phase === "connecting" ? SocketStatus.Waiting : SocketStatus.Unconnected;
  }

  get local(): Endpoint | undefined {
    return this.connection?.local ?? this.bound;
  }

  protected get hasInput(): boolean {
    return this.inputBytes > 0;
  }

  /** The host cannot bind without listening or connecting, so this proves the address, and learns its port. */
  async bind(at: Endpoint): Promise<boolean> {
    if (this.phase !== "new" || this.bound) return this.failWith();
    try {
      const trial = await this.network.listen(this.bindingTo(at), 1, (connection) => connection.close());
      this.bound = trial.local;
      trial.close();
      return true;
    } catch (error) {
      return this.failWith(error);
    }
  }

  async listen(backlog: number, at = this.bound ?? this.anyEndpoint): Promise<boolean> {
    if (this.phase !== "new") return this.failWith();
    this.phase = "starting";
    const arrive = (connection: Connection): void => this.arrive(connection, backlog);
    const listener = await this.network
      .listen(this.bindingTo(at), MOST_WAITING_CONNECTIONS, arrive)
      .catch(this.failWith.bind(this));
    // Another process may have closed the socket meanwhile.
    if (this.phase !== "starting") {
      if (listener) listener.close();
      return false;
    }
    this.phase = listener ? "listening" : "new";
    if (listener) [this.listener, this.bound] = [listener, listener.local];
    return listener !== false;
  }

  accept(signals: Signals): TcpSocket | undefined {
    const connection = this.waiting.shift();
    if (!connection) return undefined;
    const socket = new TcpSocket(this.network, this.version, signals);
    Object.assign(socket.options, this.options);
    socket.adopt(connection, "open");
    if (this.waiting.length > 0) this.signals.changed();
    return socket;
  }

  connect(to: Endpoint): boolean {
    if (this.phase !== "new") return this.failWith();
    try {
      this.adopt(this.network.connect(to, this.bound), "connecting");
      return true;
    } catch (error) {
      return this.failWith(error);
    }
  }

  /** Only whole elements are taken, so that no byte falls between two calls. */
  receive(target: Uint8Array, width: number): number {
    const count = Math.min(target.length, this.inputBytes - (this.inputBytes % width));
    for (let done = 0; done < count;) done += takeFromFirst(this.input, target.subarray(done, count));
    this.inputBytes -= count;
    if (count === 0) this.canReceive();
    if (this.inputBytes < this.options.SO_RCVBUF) this.connection?.setReading(true);
    return count;
  }

  /** A peer that has stopped sending may still be reading. */
  canSend(): boolean {
    if (!this.connection || this.phase === "connecting" || this.isBroken) return false;
    this.wantsRoom = this.connection.isSending;
    return !this.wantsRoom;
  }

  send(bytes: Uint8Array, width: number): number {
    const most = this.options.SO_SNDBUF - (this.options.SO_SNDBUF % width);
    const count = this.canSend() ? Math.min(bytes.length, most) : 0;
    if (count > 0) this.connection?.write(bytes.slice(0, count));
    return count;
  }

  close(): void {
    for (const each of [this.listener, this.connection, ...this.waiting.splice(0)]) each?.close();
    this.listener = this.connection = this.bound = this.remote = undefined;
    this.input.length = this.inputBytes = 0;
    this.phase = "closed";
  }

  protected applyOption(name: string, value: number): void {
    this.connection?.setOption(name, value);
  }

  private arrive(connection: Connection, backlog: number): void {
    if (this.phase !== "listening" || this.waiting.length >= MOST_WAITING_CONNECTIONS) {
      connection.close();
      return;
    }
    if (backlog > 1) this.waiting.push(connection);
    else {
      this.listener?.close();
      this.listener = undefined;
      this.adopt(connection, "open");
    }
    if (this.waiting.length <= 1) this.signals.changed();
  }

  private adopt(connection: Connection, phase: "connecting" | "open"): void {
    [this.connection, this.phase, this.remote] = [connection, phase, connection.remote];
    for (const [name, value] of Object.entries(this.options)) connection.setOption(name, value);
    connection.watch({
      connected: () => {
        [this.phase, this.remote, this.error] = ["open", connection.remote, 0];
        this.signals.changed();
      },
      received: (bytes) => {
        this.input.push(bytes);
        this.inputBytes += bytes.length;
        if (this.inputBytes >= this.options.SO_RCVBUF) connection.setReading(false);
        this.inputArrived();
      },
      sent: () => {
        if (this.wantsRoom) this.signals.writable();
        this.wantsRoom = false;
      },
      ended: (error) => this.end(error),
    });
  }

  /** A connection that was refused leaves the socket as it was, to try again. */
  private end(error: unknown): void {
    if (error !== undefined) this.failWith(error);
    if (this.phase === "connecting") {
      this.connection?.close();
      [this.phase, this.connection] = ["new", undefined];
    } else [this.phase, this.isBroken] = ["ended", error !== undefined];
    for (const signal of Object.values(this.signals)) signal();
  }
}
