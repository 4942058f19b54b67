// TLS without a socket. Node's runs over any stream, so it is given one whose two ends are queues.

import { isIP } from "node:net";
import { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import tls from "node:tls";
import type { CertificateFault, PeerCertificate, TlsEngine, TlsOptions } from "../platform/network.js";

/** Node hands a write on in one turn of the event loop, and starts the next write in the turn after. */
const QUIET_TURNS = 2;

const FAULTS: Record<string, CertificateFault> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: "untrusted",
  SELF_SIGNED_CERT_IN_CHAIN: "untrusted",
  UNABLE_TO_GET_ISSUER_CERT: "untrusted",
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: "untrusted",
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: "untrusted",
  CERT_UNTRUSTED: "untrusted",
  CERT_HAS_EXPIRED: "expired",
  CERT_NOT_YET_VALID: "expired",
  INVALID_PURPOSE: "usage",
  CERT_REVOKED: "revoked",
};

/** Reading the trusted roots is slow, so clients without credentials share them. */
let plainClientContext: tls.SecureContext | undefined;

function certificateOf(socket: tls.TLSSocket, serverName: string | undefined): PeerCertificate | undefined {
  const certificate = socket.getPeerCertificate();
  if (!certificate?.raw) return undefined;
  const faults: CertificateFault[] = socket.authorized ? [] : [FAULTS[String(socket.authorizationError)] ?? "other"];
  if (serverName !== undefined && tls.checkServerIdentity(serverName, certificate)) faults.push("name");
  return { commonName: [certificate.subject?.CN ?? ""].flat()[0], faults };
}

export class NodeTls implements TlsEngine {
  readonly outgoing: Uint8Array[] = [];
  readonly incoming: Uint8Array[] = [];
  isEstablished = false;
  peer: PeerCertificate | undefined;
  failure: Error | undefined;

  private socket: tls.TLSSocket | undefined;
  private events = 0;
  private readonly wire = new Duplex({
    read() {},
    write: (records: Buffer, _encoding, done) => {
      this.events++;
      this.outgoing.push(Buffer.from(records));
      done();
    },
  });

  constructor({ isServer, serverName, credentials }: TlsOptions) {
    const pem = credentials && Buffer.from(credentials);
    const identity = pem && { cert: pem, key: pem };
    this.wire.on("error", this.fail);
    if (isServer) this.accept(identity);
    else this.connect(identity, serverName);
  }

  receive(records: Uint8Array): Promise<void> {
    if (records.length > 0) this.wire.push(records);
    return this.settle();
  }

  send(text: Uint8Array): Promise<void> {
    this.socket?.write(text);
    return this.settle();
  }

  close(): void {
    this.socket?.destroy();
    this.wire.destroy();
  }

  private readonly fail = (error: Error): void => {
    this.failure ??= error;
  };

  // In TLS 1.3 the client has the last word of the handshake, and an image sends that only along with its first
  // text. A server that speaks first would wait for ever, so an image serves TLS 1.2.
  private accept(identity: tls.SecureContextOptions | undefined): void {
    const server = tls.createServer({ ...identity, maxVersion: "TLSv1.2" }, (socket) => {
      this.use(socket);
      this.isEstablished = true;
    });
    server.on("tlsClientError", this.fail).emit("connection", this.wire);
  }

  /** The faults of the certificate are reported, and it is for the engine's user to refuse it. */
  private connect(identity: tls.SecureContextOptions | undefined, serverName: string | undefined): void {
    plainClientContext ??= tls.createSecureContext();
    const socket = tls.connect({
      socket: this.wire,
      secureContext: identity ? tls.createSecureContext(identity) : plainClientContext,
      servername: serverName && isIP(serverName) === 0 ? serverName : undefined,
      rejectUnauthorized: false,
      checkServerIdentity: () => undefined,
    });
    this.use(socket);
    socket.on("secureConnect", () => {
      this.peer = certificateOf(socket, serverName);
      this.isEstablished = true;
    });
  }

  private use(socket: tls.TLSSocket): void {
    this.socket = socket;
    socket.on("error", this.fail).on("data", (text: Buffer) => {
      this.events++;
      this.incoming.push(text);
    });
  }

  /** No thread or timer is involved, so a few turns without an event mean that there will be none. */
  private async settle(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TURNS;) {
      const { events } = this;
      await nextTurn();
      quiet = events === this.events ? quiet + 1 : 0;
    }
  }
}
