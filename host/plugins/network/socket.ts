// What TCP and UDP sockets share. An image polls a socket, and waits on one of its three semaphores when the answer
// is no. As on a native VM, it is the question that asks for the signal, so signals do not pile up.

import { ANY_ADDRESS, type Binding, type Endpoint, type IpVersion, type Network } from "../../platform/network.js";

export enum SocketStatus {
  Unconnected,
  Waiting,
  Connected,
  OtherEndClosed,
}

export interface Signals {
  changed(): void;
  readable(): void;
  writable(): void;
}

const EINVAL = 22;
const SMALLEST_BUFFER = 4096;
const LARGEST_BUFFER = 1 << 24;

/** The options of every socket, as they are at first. A listener's address can always be used again at once. */
export const COMMON_OPTIONS = { SO_REUSEADDR: 1, SO_REUSEPORT: 0, SO_RCVBUF: 1 << 18, SO_SNDBUF: 1 << 16 };

export abstract class Socket {
  /** The last `errno`. */
  error = 0;
  abstract readonly status: SocketStatus;
  abstract readonly local: Endpoint | undefined;
  abstract readonly remote: Endpoint | undefined;
  protected abstract readonly options: Record<string, number>;
  protected abstract readonly hasInput: boolean;
  private wantsInput = false;

  constructor(
    protected readonly network: Network,
    readonly version: IpVersion,
    protected readonly signals: Signals,
  ) {}

  /** These answer whether they succeeded, and their promises are never rejected. */
  abstract bind(at: Endpoint): Promise<boolean>;
  abstract listen(backlog: number, at?: Endpoint): Promise<boolean>;
  abstract connect(to: Endpoint): boolean | Promise<boolean>;
  /** Answers the count of bytes. */
  abstract receive(target: Uint8Array, width: number): number;
  abstract canSend(): boolean;
  abstract close(): void;
  protected abstract applyOption(name: string, value: number): void;

  get anyEndpoint(): Endpoint {
    return { address: ANY_ADDRESS[this.version], port: 0 };
  }

  canReceive(): boolean {
    this.wantsInput = !this.hasInput;
    return this.hasInput;
  }

  option(name: string): number | undefined {
    return Object.hasOwn(this.options, name) ? this.options[name] : undefined;
  }

  /** Answers the value that the option now has, or nothing if it cannot be set. */
  setOption(name: string, text: Uint8Array): number | undefined {
    const digits = new TextDecoder().decode(text);
    if (this.option(name) === undefined || !/^\d{1,9}$/.test(digits)) return undefined;
    if (name === "SO_REUSEADDR") return this.options[name];
    if (name === "SO_REUSEPORT" && !this.network.canSharePorts) return undefined;
    const isSize = name.endsWith("BUF");
    const value = isSize ? Math.min(Math.max(Number(digits), SMALLEST_BUFFER), LARGEST_BUFFER) : Number(digits);
    try {
      this.applyOption(name, value);
    } catch (error) {
      this.failWith(error);
      return undefined;
    }
    this.options[name] = value;
    return value;
  }

  protected bindingTo(at: Endpoint): Binding {
    return { ...at, isShared: this.options.SO_REUSEPORT !== 0 };
  }

  protected inputArrived(): void {
    if (this.wantsInput) this.signals.readable();
    this.wantsInput = false;
  }

  protected failWith(error?: unknown): false {
    const errno: unknown = Object(error).errno;
    this.error = typeof errno === "number" ? Math.abs(errno) : EINVAL;
    return false;
  }
}
