// Files chunks and Tonel into a Squeak, Cuis or Pharo image. The host reads the file's structure, and the image's own
// compiler does the rest. Names and sources go in as values, never as part of a statement.

import type { ClassDefinition, Definition } from "../compiler/formats/definitions.js";
import { SmalltalkError } from "../vm/errors.js";
import { NIL, type Oop } from "../vm/heap.js";
import type { Message, Vm } from "../vm/vm.js";
import type { Bindings } from "./dialect.js";

type Evaluation = (source: string, bindings?: Bindings) => Message;

const SUBCLASS_KEYWORDS: Record<string, string> = {
  variable: "variableSubclass:",
  bytes: "variableByteSubclass:",
  words: "variableWordSubclass:",
  doubleBytes: "variableDoubleByteSubclass:",
  doubleWords: "variableDoubleWordSubclass:",
  weak: "weakSubclass:",
  ephemeron: "ephemeronSubclass:",
};

export function* fileInSteps(vm: Vm, definition: Definition, evaluation: Evaluation): Iterable<Message> {
  const { file } = definition;
  const string = (value: string | string[]): Oop => vm.newString(typeof value === "string" ? value : value.join(" "));

  function classNamed(name: string, { line }: Definition): Oop {
    const found = vm.reflection.behavior(name);
    if (found === NIL) throw new SmalltalkError(`${file}:${line}: there is no class ${name}`);
    return found;
  }

  function* defineClass(definition: ClassDefinition): Iterable<Message> {
    const keyword = definition.type === undefined ? "subclass:" : SUBCLASS_KEYWORDS[definition.type];
    if (!keyword || definition.isTrait || definition.traits || definition.superclass === null) {
      throw new SmalltalkError(`${file}:${definition.line}: traits, root classes and this layout need a chunk file`);
    }
    yield evaluation(
      `parent ${keyword} title asSymbol instanceVariableNames: fields classVariableNames: shared ` +
        "poolDictionaries: pools category: group",
      {
        parent: classNamed(definition.superclass, definition),
        title: string(definition.name),
        fields: string(definition.instanceVariables),
        shared: string(definition.classVariables),
        pools: string(definition.pools),
        group: string(definition.category),
      },
    );
    const metaclass = classNamed(`${definition.name} class`, definition);
    yield {
      receiver: metaclass,
      selector: "instanceVariableNames:",
      args: [string(definition.classInstanceVariables)],
    };
    if (definition.comment) yield comment(definition.name, definition.comment, definition);
  }

  function comment(className: string, value: string, definition: Definition): Message {
    return { receiver: classNamed(className, definition), selector: "comment:", args: [string(value)] };
  }

  if (definition.kind === "doIt") yield evaluation(definition.source);
  else if (definition.kind === "class") yield* defineClass(definition);
  else if (definition.kind === "comment") yield comment(definition.className, definition.text, definition);
  else {
    const receiver = classNamed(definition.className + (definition.isClassSide ? " class" : ""), definition);
    // With anyone to notify, older images show a syntax error in a window of their own.
    const args = [string(definition.source), string(definition.category), NIL];
    yield { receiver, selector: "compile:classified:notifying:", args };
  }
}
