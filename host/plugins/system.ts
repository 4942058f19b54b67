// What an image asks about the VM and the process around it: attributes, arguments, paths, the environment, the
// modules, and quitting.

import { folderOf, resolvePath } from "../platform/files.js";
import { VERSION } from "../version.js";
import { FALSE, NIL, type Oop } from "../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

// Squeak reads a VMMaker version out of these, and Pharo a date, to learn which primitives it may count on. They
// name the OpenSmalltalk VM whose behaviour this one follows.
const INTERPRETER = `wasmtalk ${VERSION} [Open Smalltalk StackInterpreter VMMaker.oscog-eem.3184]`;
const BUILD = `StackInterpreter VMMaker.oscog-eem.3184 (wasmtalk ${VERSION}) Jun 2 2022`;
const SOURCE_VERSION = `wasmtalk ${VERSION} - Date: 2022-06-02 16:10:44 +0200`;
const BYTECODE_SETS = ["EncoderForV3", "EncoderForV3PlusClosures", "EncoderForSistaV1"];
const FIRST_SYSTEM_ATTRIBUTE = 1001;

export function systemPlugin(vm: Vm): Plugin {
  const { heap, platform } = vm;
  const { vmArguments = [], vmPath = "/wasmtalk" } = vm.options;
  const stringOrNil = (text: string | undefined): Oop => (text === undefined ? NIL : heap.newUtf8String(text));
  const windowSystem = platform.screen ? "HTML" : "none";
  const systemAttributes = ["unix", "wasm", "wasm32", INTERPRETER, windowSystem, SOURCE_VERSION, BUILD];

  function attribute(id: number): string | undefined {
    if (id < 0) return vmArguments[-id - 1];
    if (id === 1009) return SOURCE_VERSION;
    if (id >= FIRST_SYSTEM_ATTRIBUTE) return systemAttributes[id - FIRST_SYSTEM_ATTRIBUTE];
    return [vmPath, vm.imagePath, ...vm.args][id];
  }

  function imageName(call: PrimitiveCall): Oop | undefined {
    if (call.argumentCount === 0) return heap.newUtf8String(vm.imagePath);
    vm.imagePath = resolvePath(platform.files.workingDirectory, call.utf8(0));
    return undefined;
  }

  const moduleName = (call: PrimitiveCall): Oop => stringOrNil(vm.primitives.moduleNames[call.integer(0) - 1]);
  const workingDirectory = (): Oop => heap.newUtf8String(platform.files.workingDirectory);

  return {
    name: "",
    numbered: {
      113: (call) => vm.quit(call.argumentCount === 0 ? 0 : call.integer(0)),
      121: imageName,
      142: () => heap.newUtf8String(folderOf(vmPath).replace(/\/?$/, "/")),
      149: (call) => stringOrNil(attribute(call.integer(0))),
      // The reference VM does nothing for this number either.
      122: () => {},
      // Unbinding and unloading have nothing to do, as every module is built in.
      570: () => {},
      571: () => {},
      572: moduleName,
      573: moduleName,
    },
    primitives: {
      primitiveGetenv(call) {
        const name = call.utf8(0);
        if (name.includes("\0")) call.fail(PrimitiveError.BadArgument);
        return stringOrNil(Object.hasOwn(platform.environment, name) ? platform.environment[name] : undefined);
      },
      primitiveGetCurrentWorkingDirectory: workingDirectory,
      primitiveInterpreterSourceVersion: () => heap.newUtf8String(SOURCE_VERSION),
      primitivePlatformSourceVersion: () => heap.newUtf8String(SOURCE_VERSION),
      primitiveVMVersion: () => heap.newUtf8String(VERSION),
      primitiveBytecodeSetsAvailable: () => heap.newArray(BYTECODE_SETS.map((name) => heap.newUtf8String(name))),
      primitiveImageFormatVersion: () => heap.integer(vm.core.loadedFormat()),
      primitiveIsBigEnder: () => FALSE,
    },
  };
}
