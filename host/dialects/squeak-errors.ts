// The methods through which a Squeak, Cuis or Pharo image would turn to a person: debuggers, syntax error windows
// and modal dialogs.

import { ContextSlot } from "../../assembly/memory/layout.js";
import { NIL, type Oop } from "../vm/heap.js";
import { type Activation, activationOf } from "../vm/stacks.js";
import type { Vm } from "../vm/vm.js";
import type { ErrorEntry, Stop } from "./breakpoints.js";

/** Each starts a loop that only the mouse or the keyboard can end. */
const DIALOGS: Record<string, string[]> = {
  MenuMorph: ["invokeModal:", "invokeModalAt:in:allowKeyboard:"],
  MVCMenuMorph: ["invokeAt:in:", "invokeAt:allowKeyboard:", "invokeAt:in:allowKeyboard:"],
  FillInTheBlankMorph: ["getUserResponse"],
  FillInTheBlankController: ["controlInitialize"],
  UserDialogBoxMorph: ["runModalIn:forHand:at:"],
  DialogWindow: ["getUserResponse"],
  PopUpMenu: ["displayAt:withCaption:during:"],
};

/** Their first argument is what the dialog says. */
const QUESTIONS = /^(inform|confirm|request|startUpWithCaption):/;

export function errorEntries(vm: Vm): ErrorEntry[] {
  const { heap } = vm;
  // A Text holds its string first.
  const textOf = (oop: Oop = NIL): string | undefined => heap.text(oop) ?? heap.text(heap.slot(oop, 0));
  const syntaxError = (code: Oop | undefined) => ({ text: `Syntax error: ${textOf(code)}`, isSyntax: true });

  function question({ senders }: Stop): { text: string } | undefined {
    // Squeak's tests answer dialogs from a handler, whose first argument is this class.
    const answerable = vm.reflection.global("ProvideAnswerNotification");
    if (answerable !== NIL && senders.some((each) => heap.slot(each, ContextSlot.FirstTemporary) === answerable))
      return undefined;
    const asks = ({ isBlock, selector }: Activation): boolean => !isBlock && QUESTIONS.test(selector);
    const asker = senders.slice(0, 20).find((each) => asks(activationOf(vm, each))) ?? NIL;
    const text = textOf(heap.slot(asker, ContextSlot.FirstTemporary));
    return { text: `The image opened a dialog that nobody can answer${text ? `: ${text}` : ""}` };
  }

  const dialogs = vm.platform.input ? [] : Object.entries(DIALOGS);
  return [
    {
      className: "UnhandledError",
      selectors: ["defaultAction"],
      cause: ({ receiver }) => ({ exception: vm.reflection.instanceVariable(receiver, "exception") ?? receiver }),
    },
    {
      className: "Debugger class",
      selectors: [
        "openContext:label:contents:",
        "openOn:context:label:fullView:",
        "openOn:context:label:contents:fullView:",
        "openInterrupt:onProcess:",
      ],
      cause: ({ argument }) => ({ text: textOf(argument("label") ?? argument("openInterrupt")) ?? "Error" }),
    },
    {
      className: "SyntaxError class",
      selectors: ["errorInClass:withCode:", "errorInClass:withCode:doitFlag:"],
      cause: ({ argument }) => syntaxError(argument("withCode")),
    },
    {
      className: "SyntaxErrorNotification",
      selectors: ["defaultAction"],
      cause: ({ receiver }) => syntaxError(vm.reflection.instanceVariable(receiver, "code")),
    },
    ...dialogs.map(([className, selectors]) => ({ className, selectors, cause: question, isOnlyForCalls: true })),
  ];
}
