// SqueakSSL: TLS over buffers, which the image carries to and from its own socket. A primitive answers a count of
// bytes, or a negative code.
//
// An image may accept a faulty certificate, but only knowingly. Some never look; so when a client has named its
// server and the certificate has a fault, no text passes until the image has read the certificate's state.

import { isFileError, joinChunks, readWholeFile, reasonFor } from "../../platform/files.js";
import type { CertificateFault, Network, TlsEngine } from "../../platform/network.js";
import { NIL } from "../../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../../vm/plugin.js";
import type { Vm } from "../../vm/vm.js";
import { takeFromFirst, transferOf, writableBytes } from "../transfers.js";
import { NetworkAccess } from "./access.js";

enum State {
  Unused,
  Accepting,
  Connecting,
  Connected,
}

enum Code {
  Done = 0,
  NeedsMoreData = -1,
  InvalidState = -2,
  BufferTooSmall = -3,
  Failed = -5,
}

enum IntegerProperty {
  Version,
  LogLevel,
  State,
  CertificateState,
}

enum StringProperty {
  PeerName,
  CertificateFile,
  ServerName,
}

const PLUGIN_VERSION = 3;
const NO_CERTIFICATE = -1;
const FAULT_BITS: Record<CertificateFault, number> = {
  other: 1,
  untrusted: 2,
  expired: 4,
  usage: 8,
  name: 16,
  revoked: 32,
};
const LEAST_RECORD_OVERHEAD = 22;

/** One step of a session: the bytes that go in, and room for those that come out. */
interface Exchange {
  call: PrimitiveCall;
  source: Uint8Array;
  target: Uint8Array;
}

class SecureSession {
  state = State.Unused;
  logLevel = 0;
  certificateFile: string | undefined;
  serverName: string | undefined;
  private engine: TlsEngine | undefined;
  private hasFailed = false;
  private isClient = false;
  private hasSeenCertificateState = false;

  constructor(
    private readonly vm: Vm,
    private readonly network: Network,
  ) {}

  /** The name that was asked for if the certificate has it, and nothing if not; otherwise the certificate's own. */
  get peerName(): string {
    const peer = this.engine?.peer;
    return !peer || peer.faults.includes("name") ? "" : (this.serverName ?? peer.commonName);
  }

  readCertificateState(): number {
    if (this.state !== State.Connected) return 0;
    this.hasSeenCertificateState = true;
    return this.engine?.peer?.faults.reduce((bits, fault) => bits | FAULT_BITS[fault], 0) ?? NO_CERTIFICATE;
  }

  shakeHands(role: State.Accepting | State.Connecting, { call, source, target }: Exchange): number {
    if (this.state === State.Unused) this.start(role);
    if (this.state !== role) return Code.InvalidState;
    const { engine } = this;
    if (!engine || this.hasFailed) return Code.Failed;
    call.awaited(() => engine.receive(source.slice()));
    if (engine.failure) return this.fail(engine.failure);
    if (!engine.isEstablished) return this.takeRecords(engine, target) || Code.NeedsMoreData;
    this.state = State.Connected;
    // A client can only be told that it is done. Any last word of its handshake goes with its first text.
    return this.isClient ? Code.Done : this.takeRecords(engine, target);
  }

  encrypt({ call, source, target }: Exchange): number {
    return this.whenConnected((engine) => {
      const fits = () => joinChunks(engine.outgoing).length + source.length + LEAST_RECORD_OVERHEAD <= target.length;
      const isSent = call.awaited(
        () => source.length === 0 || (fits() && engine.send(source.slice()).then(() => true)),
      );
      if (!isSent) return Code.BufferTooSmall;
      return engine.failure ? this.fail(engine.failure) : this.takeRecords(engine, target);
    });
  }

  /** At most one record's text. The image calls again, with no input, for the next. */
  decrypt({ call, source, target }: Exchange): number {
    return this.whenConnected((engine) => {
      call.awaited(() => (source.length > 0 ? engine.receive(source.slice()) : undefined));
      if (engine.incoming.length === 0 && engine.failure) return this.fail(engine.failure);
      return takeFromFirst(engine.incoming, target);
    });
  }

  close(): void {
    this.engine?.close();
  }

  private start(role: State): void {
    [this.state, this.isClient] = [role, role === State.Connecting];
    const { certificateFile, serverName, isClient } = this;
    try {
      const credentials = certificateFile ? readWholeFile(this.vm.platform.files, certificateFile) : undefined;
      this.engine = this.network.startTls({ isServer: !isClient, serverName, credentials });
    } catch (error) {
      if (!isFileError(error)) throw error;
      this.fail(new Error(`cannot use the certificate in ${certificateFile}: ${reasonFor(error)}`));
    }
  }

  private whenConnected(action: (engine: TlsEngine) => number): number {
    if (this.state !== State.Connected || !this.engine) return Code.InvalidState;
    if (this.hasFailed) return Code.Failed;
    const faults = this.engine.peer?.faults ?? ["missing"];
    const mustBeSound = this.isClient && this.serverName !== undefined && !this.hasSeenCertificateState;
    if (mustBeSound && faults.length > 0)
      return this.fail(new Error(`the certificate of ${this.serverName} is refused (${faults.join(", ")})`));
    return action(this.engine);
  }

  private takeRecords(engine: TlsEngine, target: Uint8Array): number {
    const records = joinChunks(engine.outgoing.splice(0));
    if (records.length <= target.length) target.set(records);
    else this.hasFailed = true;
    return this.hasFailed ? Code.BufferTooSmall : records.length;
  }

  /** The image gets only a code, so the reason goes to standard error. */
  private fail(error: Error): Code {
    this.hasFailed = true;
    this.vm.warn(`TLS: ${Reflect.get(error, "reason") ?? error.message}`);
    return Code.Failed;
  }
}

export function sslPlugin(vm: Vm): Plugin {
  const { heap } = vm;
  const access = new NetworkAccess(vm);
  const sessions = new Map<number, SecureSession>();
  // A handle that was saved in an image is then unlikely to name a session of this run.
  let nextHandle = 1 + Math.floor(Math.random() * 2 ** 29);

  const sessionOf = (call: PrimitiveCall): SecureSession => sessions.get(call.integer(0)) ?? call.fail();
  const exchanging =
    (step: (session: SecureSession, exchange: Exchange) => number): PrimitiveFunction =>
    (call) => {
      const exchange = { call, source: transferOf(call, 1).bytes, target: writableBytes(call, 4) };
      const session = sessions.get(call.integer(0));
      return heap.integer(session ? step(session, exchange) : Code.InvalidState);
    };

  return {
    name: "SqueakSSL",
    primitives: {
      primitiveCreate(call) {
        sessions.set(nextHandle, new SecureSession(vm, access.load(call)));
        return heap.integer(nextHandle++);
      },
      primitiveDestroy(call) {
        sessionOf(call).close();
        sessions.delete(call.integer(0));
        return heap.integer(1);
      },
      primitiveAccept: exchanging((session, exchange) => session.shakeHands(State.Accepting, exchange)),
      primitiveConnect: exchanging((session, exchange) => session.shakeHands(State.Connecting, exchange)),
      primitiveEncrypt: exchanging((session, exchange) => session.encrypt(exchange)),
      primitiveDecrypt: exchanging((session, exchange) => session.decrypt(exchange)),
      primitiveGetIntProperty(call) {
        const [session, property] = [sessionOf(call), call.integer(1)];
        if (property === IntegerProperty.CertificateState) return heap.integer(session.readCertificateState());
        return heap.integer([PLUGIN_VERSION, session.logLevel, session.state][property] ?? 0);
      },
      primitiveSetIntProperty(call) {
        if (call.integer(1) !== IntegerProperty.LogLevel) call.fail(PrimitiveError.BadArgument);
        sessionOf(call).logLevel = call.integer(2);
      },
      primitiveGetStringProperty(call) {
        const { peerName, certificateFile, serverName } = sessionOf(call);
        const text = [peerName, certificateFile, serverName][call.integer(1)];
        return text === undefined ? NIL : heap.newUtf8String(text);
      },
      // A name that changed after the handshake began would pass for one that had been checked.
      primitiveSetStringProperty(call) {
        const [session, property, text] = [sessionOf(call), call.integer(1), call.utf8(2) || undefined];
        if (session.state !== State.Unused) call.fail(PrimitiveError.Inappropriate);
        if (property === StringProperty.CertificateFile) session.certificateFile = text;
        else if (property === StringProperty.ServerName) session.serverName = text;
        else call.fail(PrimitiveError.BadArgument);
      },
    },
    dispose() {
      for (const session of sessions.values()) session.close();
      sessions.clear();
    },
  };
}
