// The adapter for the built-in image, whose own side of it is the class HostLink. Variables that statements assign
// without declaring them live in one workspace, which only the host holds, so it is not saved with the image.

import { ContextSlot } from "../../assembly/memory/layout.js";
import { definitionRecord, type Plain } from "../compiler/records.js";
import { compilerPlugin, objectFor } from "../plugins/compiler.js";
import { SmalltalkError, SyntaxFault } from "../vm/errors.js";
import { type Address, booleanObject, type Oop, TRUE } from "../vm/heap.js";
import type { Plugin } from "../vm/plugin.js";
import { contextsOf } from "../vm/stacks.js";
import type { Message, Vm } from "../vm/vm.js";
import type { Dialect } from "./dialect.js";

/** `Processor userSchedulingPriority`. */
const USER_PRIORITY = 40;

function hostLinkPlugin(vm: Vm): Plugin {
  return {
    name: "HostLinkPlugin",
    primitives: {
      primitiveIsAttached: () => TRUE,
      primitiveIsBoundaryMethod: (call) => booleanObject(call.argument(0) === vm.core.boundaryMethod() >>> 0),
    },
  };
}

/** The image has described the error and run its unwind blocks by the time that it reaches the breakpoint. */
function catchReportedErrors(vm: Vm): void {
  const { heap, handles, reflection } = vm;
  const stop = reflection.lookUp(reflection.behavior("HostLink class"), "stopFor:text:stack:");
  vm.core.setBreakpoints(heap.newArray(stop ? [stop.method] : []));
  vm.loop.onBreakpoint = () => {
    const [top] = contextsOf(vm);
    const [exception, text, stack] = [0, 1, 2].map((index) => heap.slot(top, ContextSlot.FirstTemporary + index));
    const kind = heap.classOf(exception) === reflection.global("CompileError") ? SyntaxFault : SmalltalkError;
    const error = new kind(heap.text(text) ?? "Error", heap.text(stack)?.trimEnd(), handles.hold(exception));
    return () => error;
  };
}

export function builtInDialect(vm: Vm): Dialect {
  const { heap, handles, reflection } = vm;
  vm.primitives.add(compilerPlugin(vm));
  vm.primitives.add(hostLinkPlugin(vm));
  vm.core.setHostCallPriority(USER_PRIORITY);
  catchReportedErrors(vm);

  const link = handles.hold(reflection.global("HostLink"));
  const workspace = handles.hold(heap.newInstance(reflection.global("Compiler") as Address));
  const request = (selector: string, ...args: Oop[]): Message => ({ receiver: handles.get(link), selector, args });
  const object = (value: Plain): Oop => objectFor(vm, value);

  return {
    evaluation: (source, bindings) =>
      request(
        "evaluate:in:names:values:",
        object(source),
        handles.get(workspace),
        object(Object.keys(bindings)),
        heap.newArray(Object.values(bindings)),
      ),
    *definition(definition) {
      yield request("define:in:", object(definitionRecord(definition)), handles.get(workspace));
    },
    snapshot: () => request("snapshot"),
    tests: {
      list: () => request("tests"),
      run: ({ className, selector }, milliseconds) =>
        request("runTest:of:within:", object(selector), object(className), object(milliseconds)),
      finish: () => request("finishTests"),
    },
  };
}
