// The name resolver of SocketPlugin. The older primitives start a lookup and signal a semaphore when it is over.
// Images expect the newer ones, after getaddrinfo and getnameinfo, to have their answer when they return.

import { ANY_ADDRESS, type Endpoint, LOOPBACK, type Network, versionOf } from "../../platform/network.js";
import { booleanObject } from "../../vm/heap.js";
import { type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../../vm/plugin.js";
import type { Vm } from "../../vm/vm.js";
import type { NetworkAccess } from "./access.js";
import {
  endpointIn,
  Family,
  fillAnswer,
  fourByteArgument,
  isPort,
  newFourBytes,
  portArgument,
  socketAddressOf,
  VERSIONS,
} from "./addresses.js";

enum Status {
  Uninitialized,
  Ready,
  Busy,
  Failed,
}

enum Flag {
  Numeric = 1,
  Passive = 2,
}

/** A socket type, and the protocol that goes with it, have the same number. */
enum Transport {
  Any,
  Tcp,
  Udp,
}

interface AddressInfo extends Endpoint {
  transport: Transport;
}

const HOST_NOT_FOUND = 1;
const LONGEST_NAME = 255;
/** Node cannot ask the system for a service's port. */
const SERVICES = { ftp: 21, ssh: 22, telnet: 23, smtp: 25, domain: 53, http: 80, pop3: 110, imap: 143, https: 443 };

function nameArgument(call: PrimitiveCall, index: number): string {
  if (call.bytes(index).length > LONGEST_NAME || call.bytes(index).includes(0)) call.fail(PrimitiveError.BadArgument);
  return call.utf8(index);
}

function portOf(service: string): number {
  if (/^\d*$/.test(service)) return Number(service);
  return Object.entries(SERVICES).find(([name]) => name === service)?.[1] ?? -1;
}

/** None if there is no such host. */
async function addressesFor(network: Network, host: string, flags: number, family: Family): Promise<string[]> {
  const version = VERSIONS[family];
  const ofFamily = (addresses: string[]) =>
    addresses.filter((each) => (version ?? versionOf(each)) === versionOf(each));
  if (family === Family.Local) return [];
  if (host === "") return ofFamily(Object.values(flags & Flag.Passive ? ANY_ADDRESS : LOOPBACK));
  if (network.isAddress(host)) return ofFamily([host]);
  return flags & Flag.Numeric ? [] : network.addressesOf(host, version).catch(() => []);
}

export function resolverPrimitives(vm: Vm, access: NetworkAccess): Record<string, PrimitiveFunction> {
  const { heap } = vm;
  const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
  let semaphoreIndex = 0;
  let status = Status.Uninitialized;
  /** Only the latest lookup may answer. */
  let lookups = 0;
  let found: string | undefined;
  let infos: AddressInfo[] = [];
  let names: { host: string; service: string } | undefined;

  const networkFor = (call: PrimitiveCall): Network =>
    status === Status.Uninitialized ? call.fail() : access.current(call);

  function start(lookup: Promise<string | undefined>): void {
    const number = ++lookups;
    [status, found] = [Status.Busy, undefined];
    const finish = (answer?: string): void => {
      if (number !== lookups) return;
      [status, found] = [answer === undefined ? Status.Failed : Status.Ready, answer];
      vm.signalSemaphore(semaphoreIndex);
    };
    lookup.then(finish, () => finish());
  }

  function succeed(): void {
    if (status === Status.Failed) status = Status.Ready;
    vm.signalSemaphore(semaphoreIndex);
  }

  const info = (call: PrimitiveCall): AddressInfo => infos[0] ?? call.fail();
  const nameInfo = (call: PrimitiveCall, part: "host" | "service") => utf8((names ?? call.fail())[part]);

  return {
    primitiveInitializeNetwork(call) {
      const index = call.integer(0);
      access.load(call);
      semaphoreIndex = index;
      if (status === Status.Uninitialized) status = Status.Ready;
    },
    primitiveResolverStatus: () => heap.integer(status),
    primitiveResolverError: () => heap.integer(status === Status.Failed ? HOST_NOT_FOUND : 0),
    primitiveResolverLocalAddress: (call) => newFourBytes(heap, access.load(call).localAddress()),
    primitiveResolverHostNameSize: (call) => heap.integer(utf8(access.load(call).hostName()).length),
    primitiveResolverHostNameResult: (call) => fillAnswer(call, utf8(access.load(call).hostName())),

    primitiveResolverStartNameLookup(call) {
      const [network, name] = [networkFor(call), nameArgument(call, 0)];
      start(addressesFor(network, name, 0, Family.Inet4).then(([first]) => (name === "" ? undefined : first)));
    },
    primitiveResolverNameLookupResult: (call) =>
      newFourBytes(heap, found !== undefined && networkFor(call).isAddress(found) ? found : call.fail()),
    primitiveResolverStartAddressLookup(call) {
      const lookup = networkFor(call).namesOf({ address: fourByteArgument(call, 0), port: 0 });
      start(lookup.then(({ host }) => host));
    },
    primitiveResolverAddressLookupResult: (call) => heap.newUtf8String(found ?? call.fail()),
    primitiveResolverAbortLookup(call) {
      networkFor(call);
      lookups++;
      if (status === Status.Busy) status = Status.Ready;
    },

    primitiveResolverGetAddressInfo(call) {
      const [network, host, port] = [networkFor(call), nameArgument(call, 0), portOf(nameArgument(call, 1))];
      const [flags, family, type, protocol] = [2, 3, 4, 5].map((index) => call.count(index));
      if (family > Family.Inet6 || Math.max(type, protocol) > Transport.Udp) call.fail(PrimitiveError.BadArgument);
      const transports = [Transport.Tcp, Transport.Udp].filter((each) =>
        [type, protocol].every((wanted) => wanted === Transport.Any || wanted === each),
      );
      const addresses = isPort(port) ? call.awaited(() => addressesFor(network, host, flags, family)) : [];
      infos = addresses.flatMap((address) => transports.map((transport) => ({ address, port, transport })));
      succeed();
    },
    primitiveResolverGetAddressInfoSize: () => heap.integer(infos[0] ? socketAddressOf(infos[0]).length : -1),
    primitiveResolverGetAddressInfoResult: (call) => fillAnswer(call, socketAddressOf(info(call))),
    primitiveResolverGetAddressInfoFamily: (call) =>
      heap.integer(versionOf(info(call).address) === 4 ? Family.Inet4 : Family.Inet6),
    primitiveResolverGetAddressInfoType: (call) => heap.integer(info(call).transport),
    primitiveResolverGetAddressInfoProtocol: (call) => heap.integer(info(call).transport),
    primitiveResolverGetAddressInfoNext() {
      infos.shift();
      return booleanObject(infos.length > 0);
    },

    primitiveResolverGetNameInfo(call) {
      const [network, endpoint] = [networkFor(call), endpointIn(call, access, call.argument(0))];
      const numeric = { host: endpoint.address, service: `${endpoint.port}` };
      const isNumeric = (call.integer(1) & Flag.Numeric) !== 0;
      names = isNumeric ? numeric : call.awaited(() => network.namesOf(endpoint).catch(() => numeric));
      succeed();
    },
    primitiveResolverGetNameInfoHostSize: (call) => heap.integer(nameInfo(call, "host").length),
    primitiveResolverGetNameInfoHostResult: (call) => fillAnswer(call, nameInfo(call, "host")),
    primitiveResolverGetNameInfoServiceSize: (call) => heap.integer(nameInfo(call, "service").length),
    primitiveResolverGetNameInfoServiceResult: (call) => fillAnswer(call, nameInfo(call, "service")),

    primitiveSocketAddressGetPort: (call) => heap.integer(endpointIn(call, access, call.receiver).port),
    primitiveSocketAddressSetPort(call) {
      const { address } = endpointIn(call, access, call.receiver);
      call.checkWritable(call.receiver);
      heap.bytes(Number(call.receiver)).set(socketAddressOf({ address, port: portArgument(call, 0) }));
    },
  };
}
