// `wasmtalk info X.image`: what an image is, and what it asks of a VM that this one lacks.

import { Session } from "../dialects/session.js";
import { primitiveName } from "../vm/host-primitives.js";
import { readImageInfo } from "../vm/image-info.js";
import { Vm } from "../vm/vm.js";
import { type Invocation, UsageError } from "./arguments.js";
import { printLine, vmOptionsFor } from "./session.js";
import { table } from "./statistics.js";

export async function info(invocation: Invocation): Promise<void> {
  const [image = invocation.options.image, extra] = invocation.operands;
  if (extra !== undefined) throw new UsageError("info takes one image");
  const options = await vmOptionsFor({ ...invocation, options: { ...invocation.options, image } });
  const { format, objectMemory, wordBits, bytecodeSets, objects, heapBytes, ...uses } = readImageInfo(
    (await Vm.load(options)).core,
  );
  // The plugins depend on the dialect, which makes objects, so they come from a second VM.
  const { primitives } = (await Session.open(options)).vm;
  const numbers = uses.numberedPrimitives.filter(({ index, inCore }) => !inCore && !primitives.numbered(index));
  const names = uses.namedPrimitives.filter(({ module, name, inCore }) => !inCore && !primitives.named(module, name));
  printLine(
    table([
      ["format", `${format} (${objectMemory})`],
      ["word size", `${wordBits} bits`],
      ["bytecode sets", bytecodeSets.map(({ name, methods }) => `${name} (${methods} methods)`).join(", ")],
      ["objects", objects.total],
      ["  with pointers", objects.pointers],
      ["  with bits", objects.bits],
      ["  methods", objects.methods],
      ["  contexts", objects.contexts],
      ["size in memory", `${(heapBytes / 2 ** 20).toFixed(1)} MB`],
      ["missing primitives", numbers.length + names.length],
    ]),
  );
  if (numbers.length > 0) printLine(`  ${numbers.map(({ index }) => index).join(" ")}`);
  for (const { module, name } of names) printLine(`  ${primitiveName(module, name)}`);
}
