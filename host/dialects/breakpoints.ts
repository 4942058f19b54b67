// Learns of errors that nothing handles, in any process, from breakpoints on the methods that would show them.

import { ContextSlot } from "../../assembly/memory/layout.js";
import { SmalltalkError, SyntaxFault } from "../vm/errors.js";
import type { Handle } from "../vm/handles.js";
import type { Address, Oop } from "../vm/heap.js";
import { activationOf, contextsOf, describeStack, isBoundary } from "../vm/stacks.js";
import type { Vm } from "../vm/vm.js";

/** The activation of a method that has a breakpoint. */
export interface Stop {
  receiver: Oop;
  senders: Address[];
  /** The argument after a keyword of the selector, if it has that keyword. */
  argument(keyword: string): Oop | undefined;
}

export interface ErrorEntry {
  /** Such as `Debugger class`. An image need not have it. */
  className: string;
  selectors: string[];
  /** In any other process than that of a call from the host, the image goes on as it would. */
  isOnlyForCalls?: boolean;
  /** The exception, or else the text of the error; nothing lets the image go on. It must not run Smalltalk. */
  cause(stop: Stop): { exception: Oop } | { text: string; isSyntax?: boolean } | undefined;
}

/** The activations between the code at fault and the entry, which say nothing about the error. */
const MACHINERY =
  /^(signal|signal:|signalForException:|noHandler|defaultAction|handleSignal:|handleError:|evaluateSignal:|outer|pass)$/;

export function catchUnhandledErrors(vm: Vm, entries: readonly ErrorEntry[]): void {
  const { core, heap, handles, reflection } = vm;
  const found = entries.flatMap((entry) => {
    const behavior = reflection.behavior(entry.className);
    const all = entry.selectors.map((selector) => ({ entry, selector, own: reflection.ownMethod(behavior, selector) }));
    return all.flatMap(({ own, ...rest }) => (own ? [{ ...rest, method: own.method }] : []));
  });
  const methods = heap.newArray(found.map(({ method }) => method));
  const held = handles.hold(methods);
  core.setBreakpoints(methods);

  vm.loop.onBreakpoint = () => {
    const [top, ...senders] = contextsOf(vm);
    const { entry, selector } = found[heap.slots(handles.get(held)).indexOf(heap.slot(top, ContextSlot.Method))];
    // With a screen, a person can use the debugger.
    if ((entry.isOnlyForCalls || vm.platform.screen) && !senders.some((each) => isBoundary(vm, each))) return undefined;
    const cause = entry.cause({ ...stopIn(vm, top, selector), senders });
    if (!cause) return undefined;
    const signaller = "exception" in cause ? reflection.instanceVariable(cause.exception, "signalContext") : undefined;
    const signalled = senders.indexOf(signaller as Address);
    const first = senders.findIndex((each, at) => at >= signalled && !MACHINERY.test(activationOf(vm, each).selector));
    const stack = describeStack(vm, senders.slice(first));
    if ("text" in cause && cause.isSyntax) return () => new SyntaxFault(withLineFeeds(cause.text));
    if ("text" in cause) return () => new SmalltalkError(withLineFeeds(cause.text), stack);
    const exception = handles.hold(cause.exception);
    return () => new SmalltalkError(describe(exception), stack, exception);
  };

  let isDescribing = false;
  function describe(exception: Handle): string {
    const className = reflection.className(heap.classOf(handles.get(exception)));
    if (isDescribing) return className;
    isDescribing = true;
    try {
      const text = withLineFeeds(heap.text(vm.send(handles.get(exception), "description")) ?? "");
      return text.startsWith(className) ? text : `${className}: ${text}`;
    } catch (error) {
      if (vm.loop.ending) throw error;
      return className;
    } finally {
      isDescribing = false;
    }
  }
}

function stopIn({ heap }: Vm, context: Address, selector: string): Omit<Stop, "senders"> {
  return {
    receiver: heap.slot(context, ContextSlot.Receiver),
    argument(keyword) {
      const index = selector.split(":").indexOf(keyword);
      return index < 0 ? undefined : heap.slot(context, ContextSlot.FirstTemporary + index);
    },
  };
}

/** Squeak ends a line with a carriage return. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
