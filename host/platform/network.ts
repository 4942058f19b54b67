// The network that an image may use: names, TCP, UDP and TLS. An address is the text of an IPv4 or IPv6 address,
// never a name. A failure is an error with an `errno`, as Node's are. Nothing here keeps the host alive.

export interface Network {
  hostName(): string;
  /** This machine's IPv4 address, as others see it. */
  localAddress(): string;
  isAddress(text: string): boolean;
  /** At least one address. */
  addressesOf(name: string, version?: IpVersion): Promise<string[]>;
  namesOf(endpoint: Endpoint): Promise<{ host: string; service: string }>;
  connect(to: Endpoint, from?: Endpoint): Connection;
  /** Whether the system has `SO_REUSEPORT` in the form that spreads arrivals over the sockets. */
  canSharePorts: boolean;
  listen(at: Binding, backlog: number, accept: (connection: Connection) => void): Promise<Listener>;
  openPort(at: Binding, receive: (datagram: Datagram) => void): Promise<DatagramPort>;
  /** Throws if the credentials are unusable. */
  startTls(options: TlsOptions): TlsEngine;
}

export type IpVersion = 4 | 6;

export interface Binding extends Endpoint {
  /** Other sockets that say so too may have the same port. */
  isShared?: boolean;
}

export interface Endpoint {
  address: string;
  port: number;
}

export const ANY_ADDRESS: Record<IpVersion, string> = { 4: "0.0.0.0", 6: "::" };
export const LOOPBACK: Record<IpVersion, string> = { 4: "127.0.0.1", 6: "::1" };

export function versionOf(address: string): IpVersion {
  return address.includes(":") ? 6 : 4;
}

export interface ConnectionEvents {
  connected(): void;
  received(bytes: Uint8Array): void;
  /** The system has taken all that was written. */
  sent(): void;
  /** Nothing more will arrive. With an error, nothing more can be sent either. */
  ended(error?: unknown): void;
}

export interface Connection {
  readonly local: Endpoint | undefined;
  readonly remote: Endpoint | undefined;
  readonly isSending: boolean;
  /** Nothing is read before this. */
  watch(events: ConnectionEvents): void;
  setReading(isReading: boolean): void;
  /** The connection now owns the bytes. */
  write(bytes: Uint8Array): void;
  /** By its name in C, such as TCP_NODELAY. */
  setOption(name: string, value: number): void;
  /** What has been written is still sent. There are no more events. */
  close(): void;
}

export interface Listener {
  readonly local: Endpoint;
  close(): void;
}

export interface Datagram {
  bytes: Uint8Array;
  from: Endpoint;
}

export interface DatagramPort extends Listener {
  send(bytes: Uint8Array, to: Endpoint): Promise<void>;
  setOption(name: string, value: number): void;
  setMembership(group: string, networkInterface: string, isMember: boolean): void;
}

export interface TlsOptions {
  isServer: boolean;
  /** The name or address that a client expects in the certificate. */
  serverName?: string;
  /** A certificate chain and its private key, in PEM. */
  credentials?: Uint8Array;
}

export type CertificateFault = "untrusted" | "expired" | "usage" | "name" | "revoked" | "other";

export interface PeerCertificate {
  commonName: string;
  faults: CertificateFault[];
}

/** TLS with no socket: its user carries the records. Each promise settles once the queues hold all that follows. */
export interface TlsEngine {
  /** Records for the peer, and the peer's text, a record in each element. The user takes them out. */
  readonly outgoing: Uint8Array[];
  readonly incoming: Uint8Array[];
  readonly isEstablished: boolean;
  /** Set once it is established, if the peer has one. */
  readonly peer: PeerCertificate | undefined;
  readonly failure: Error | undefined;
  receive(records: Uint8Array): Promise<void>;
  send(text: Uint8Array): Promise<void>;
  close(): void;
}
