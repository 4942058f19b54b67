// Addresses as images hold them. The older primitives take four bytes and a port. The newer ones take a socket
// address, whose bytes only the VM reads: here a mark, the port, and the text of the address.

import { ANY_ADDRESS, type Endpoint, type IpVersion, versionOf } from "../../platform/network.js";
import type { Heap, Oop } from "../../vm/heap.js";
import { type PrimitiveCall, PrimitiveError } from "../../vm/plugin.js";
import { writableBytes } from "../transfers.js";
import type { NetworkAccess } from "./access.js";

export enum Family {
  Unspecified,
  Local,
  Inet4,
  Inet6,
}

export const VERSIONS: Partial<Record<number, IpVersion>> = { [Family.Inet4]: 4, [Family.Inet6]: 6 };

const MARK = 0xa5;
const TEXT_START = 3;
const HIGHEST_PORT = 0xffff;

export function isPort(number: number): boolean {
  return number >= 0 && number <= HIGHEST_PORT;
}

export function portArgument(call: PrimitiveCall, index: number): number {
  return isPort(call.integer(index)) ? call.integer(index) : call.fail(PrimitiveError.BadArgument);
}

export function fourByteArgument(call: PrimitiveCall, index: number): string {
  const bytes = call.bytes(index);
  return bytes.length === 4 ? bytes.join(".") : call.fail(PrimitiveError.BadArgument);
}

/** Zeros for an address that is missing, or does not fit. */
export function newFourBytes(heap: Heap, address: string | undefined): Oop {
  const text = address !== undefined && versionOf(address) === 4 ? address : ANY_ADDRESS[4];
  return heap.newBytes(Uint8Array.from(text.split("."), Number));
}

export function socketAddressOf({ address, port }: Endpoint): Uint8Array {
  return Uint8Array.of(MARK, port >> 8, port, ...new TextEncoder().encode(address));
}

export function endpointIn(call: PrimitiveCall, access: NetworkAccess, object: Oop): Endpoint {
  const bytes = call.heap.isBytes(object) ? call.heap.bytes(object) : call.fail(PrimitiveError.BadArgument);
  const address = new TextDecoder().decode(bytes.subarray(TEXT_START));
  if (bytes[0] !== MARK || !access.current(call).isAddress(address)) call.fail(PrimitiveError.BadArgument);
  return { address, port: (bytes[1] << 8) | bytes[2] };
}

/** An image asks for the size of an answer, and then passes an object of that size as its last argument. */
export function fillAnswer(call: PrimitiveCall, answer: Uint8Array | undefined): void {
  const target = writableBytes(call, Math.max(0, call.argumentCount - 1));
  if (answer === undefined || target.length < answer.length) call.fail();
  target.set(answer);
}
