// CompilerPlugin: lends the host's compiler and source readers to the built-in image (see image/Compiler).
// A fault in the source is an answer like any other; a primitive fails only for arguments of the wrong kind.

import { compileDoIt, compileMethod } from "../compiler/compile.js";
import { readPackage } from "../compiler/formats/read.js";
import { unpackSources } from "../compiler/packed-sources.js";
import { definitionRecord, errorRecord, methodRecord, type Plain } from "../compiler/records.js";
import { CompileError, type Place, Source } from "../compiler/source.js";
import { booleanObject, NIL, type Oop, TRUE } from "../vm/heap.js";
import { type PluginFactory, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

export function objectFor(vm: Vm, value: Plain): Oop {
  const { heap } = vm;
  if (value === null) return NIL;
  if (typeof value === "boolean") return booleanObject(value);
  if (typeof value === "string") return vm.newString(value);
  if (typeof value !== "object") return heap.integer(value);
  if (Array.isArray(value)) return heap.newArray(value.map((element) => objectFor(vm, element)));
  return value instanceof Uint8Array ? heap.newBytes(value) : heap.float(value.float);
}

function textOf(call: PrimitiveCall, oop: Oop): string {
  return call.heap.text(oop) ?? call.fail(PrimitiveError.BadArgument);
}

function namesAt(call: PrimitiveCall, index: number): string[] {
  return call.heap.slots(call.object(index)).map((name) => textOf(call, name));
}

function placeAt(call: PrimitiveCall, index: number): Place {
  const [file, ...position] = call.heap.slots(call.object(index, 3));
  const [line, column] = position.map((oop) => call.heap.integerValue(oop));
  const isValid = typeof line === "number" && typeof column === "number" && line > 0 && line < 2 ** 30 && column > 0;
  return isValid ? { file: textOf(call, file), line, column } : call.fail(PrimitiveError.BadArgument);
}

function compile(call: PrimitiveCall): Plain {
  const options = {
    ...placeAt(call, 1),
    instanceVariables: namesAt(call, 3),
    mayBeContext: call.boolean(4),
    lateNames: namesAt(call, 5),
  };
  return methodRecord((call.boolean(2) ? compileDoIt : compileMethod)(call.text(0), options));
}

function errorAt(call: PrimitiveCall): Plain {
  return errorRecord(new Source(call.text(1), placeAt(call, 2)).error(call.text(0), call.count(3)));
}

function read(call: PrimitiveCall): Plain {
  return ["definitions", readPackage([{ text: call.text(0), file: call.text(1) }]).map(definitionRecord)];
}

function unpack(call: PrimitiveCall): Plain {
  return unpackSources(call.bytes(0)) ?? call.fail(PrimitiveError.BadArgument);
}

export const compilerPlugin: PluginFactory = (vm) => {
  const answering =
    (action: (call: PrimitiveCall) => Plain): PrimitiveFunction =>
    (call) => {
      try {
        return objectFor(vm, action(call));
      } catch (error) {
        if (error instanceof CompileError) return objectFor(vm, errorRecord(error));
        throw error;
      }
    };
  return {
    name: "CompilerPlugin",
    primitives: {
      primitiveIsAvailable: () => TRUE,
      primitiveCompile: answering(compile),
      primitiveErrorAt: answering(errorAt),
      primitiveRead: answering(read),
      primitiveUnpackSources: answering(unpack),
    },
  };
};
