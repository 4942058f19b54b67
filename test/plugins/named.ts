// Calls one plugin's primitives in the built-in image. Operands and answers are Smalltalk source, so a handle that
// has been printed can be passed back in.

import { startPrimitives } from "../primitives/harness.js";
import type { TestOptions } from "../support/sessions.js";

export const literal = (bytes: Uint8Array | string) => `#[${Buffer.from(bytes).join(" ")}]`;
export const bytesIn = (printed: string) => Buffer.from(printed.match(/\d+/g)?.map(Number) ?? []);

export async function startPlugin(module: string, options?: TestOptions) {
  const { session, call, expression } = await startPrimitives(options);
  const source = (name: string, ...args: unknown[]) => expression(`${module} primitive${name}`, "nil", ...args);
  return {
    session,
    source,
    expression,
    callOn: (receiver: string, name: string, ...args: unknown[]) =>
      call(`${module} primitive${name}`, receiver, ...args),
    call: (name: string, ...args: unknown[]) => call(`${module} primitive${name}`, "nil", ...args),
    /** The operand `buffer` is a ByteArray of this size. Answers what the primitive did, and the buffer. */
    async fill(size: number | string, name: string, ...args: unknown[]) {
      const text = `| buffer | buffer := ByteArray new: ${size}. {${source(name, ...args)} printString. buffer}`;
      const { heap, handles } = session.vm;
      const [answer, buffer] = heap.slots(handles.release(await session.evaluateAsync(text)));
      return { answer: heap.text(answer), bytes: Buffer.from(heap.bytes(Number(buffer))) };
    },
  };
}
