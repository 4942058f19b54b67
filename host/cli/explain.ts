// `wasmtalk explain 'Class>>selector' EXPR...`

import { History } from "../profiler/explain/history.js";
import { describeMethod } from "../profiler/explain/report.js";
import { loadDisassembler } from "../profiler/explain/wasm-text.js";
import { type Address, NIL } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";
import { type Invocation, UsageError } from "./arguments.js";
import { printLine, startWork, withSession } from "./session.js";

const METHOD_NAME = /^\s*([^\s>]+)(\s+class)?\s*>>\s*#?(\S+)\s*$/;

function findMethod({ reflection, heap }: Vm, className: string, selector: string): Address {
  const behavior = reflection.behavior(className);
  if (behavior === NIL) throw new UsageError(`there is no class ${className}`);
  const method = reflection.lookUp(behavior, selector)?.method ?? NIL;
  if (!heap.isMethod(method)) throw new UsageError(`${className} has no method #${selector}`);
  return method;
}

export async function explain(invocation: Invocation): Promise<void> {
  const [name = "", ...expressions] = invocation.operands;
  const [, className, side, selector] = METHOD_NAME.exec(name) ?? [];
  if (selector === undefined || expressions.length === 0) {
    throw new UsageError("explain needs a method and an expression, as in: explain 'Integer>>gcd:' '12 gcd: 18'");
  }
  const history = new History();
  await withSession(
    invocation,
    [],
    async (session) => {
      const { vm } = session;
      const disassemble = await loadDisassembler();
      await startWork(session, invocation);
      for (const each of expressions) vm.handles.release(await session.evaluateAsync(each));
      // Only now, since an expression may define the method.
      const method = findMethod(vm, side ? `${className} class` : className, selector);
      printLine(describeMethod(vm, method, history, disassemble));
    },
    { instruments: [history], onCompiled: history.onCompiled },
  );
}
