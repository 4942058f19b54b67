// What each class is to the bridge, judged by its ancestors and remembered by its index.

import { ClassIndex, Special } from "../../assembly/memory/layout.js";
import { NIL, type Oop } from "../vm/heap.js";
import { UTF8_STRING_CLASSES } from "../vm/reflection.js";
import type { Vm } from "../vm/vm.js";

export enum Kind {
  Other,
  Integer,
  Float,
  Character,
  String,
  Block,
  Behavior,
  /** An instance of image/JavaScript's JSObject, and the one that is the global `JS`. */
  Foreign,
  ForeignRoot,
}

const BY_INDEX: [ClassIndex, Kind][] = [
  [ClassIndex.SmallInteger, Kind.Integer],
  [ClassIndex.LargeNegativeInteger, Kind.Integer],
  [ClassIndex.LargePositiveInteger, Kind.Integer],
  [ClassIndex.SmallFloat, Kind.Float],
  [ClassIndex.BoxedFloat, Kind.Float],
  [ClassIndex.BlockClosure, Kind.Block],
  [ClassIndex.FullBlockClosure, Kind.Block],
  [ClassIndex.BlockContext, Kind.Block],
];

const BY_NAME = new Map([
  ...["String", ...UTF8_STRING_CLASSES].map((name): [string, Kind] => [name, Kind.String]),
  ["Behavior", Kind.Behavior],
  ["JSObject", Kind.Foreign],
  ["JSRoot", Kind.ForeignRoot],
]);

export class Kinds {
  private readonly known = new Map<number, Kind>(BY_INDEX);

  private readonly memos: Map<number, unknown>[] = [];

  constructor(private readonly vm: Vm) {}

  of(oop: Oop): Kind {
    const index = this.vm.heap.classIndexOf(oop);
    let kind = this.known.get(index);
    if (kind === undefined) {
      kind = this.judge(this.vm.heap.classOf(oop));
      this.known.set(index, kind);
    }
    return kind;
  }

  /** Makes a function of an object that is worked out once for its class. */
  perClass<T>(workOut: (instance: Oop) => T): (instance: Oop) => T {
    const memo = new Map<number, T>();
    this.memos.push(memo);
    return (instance) => {
      const index = this.vm.heap.classIndexOf(instance);
      if (!memo.has(index)) memo.set(index, workOut(instance));
      return memo.get(index) as T;
    };
  }

  /** For when classes may have changed. */
  forget(): void {
    for (const memo of this.memos) memo.clear();
    this.known.clear();
    for (const [index, kind] of BY_INDEX) this.known.set(index, kind);
  }

  /** The first of these globals that is the behavior or one of its superclasses. */
  ancestorAmong(behavior: Oop, names: { has(name: string): boolean }): string | undefined {
    const { reflection } = this.vm;
    for (const each of reflection.hierarchy(behavior)) {
      const name = reflection.className(each);
      // An image without a dictionary of globals has only the names to go by.
      if (names.has(name) && [each, NIL].includes(reflection.global(name) as number)) return name;
    }
    return undefined;
  }

  private judge(behavior: Oop): Kind {
    if (behavior === this.vm.heap.special(Special.ClassCharacter)) return Kind.Character;
    return BY_NAME.get(this.ancestorAmong(behavior, BY_NAME) ?? "") ?? Kind.Other;
  }
}
