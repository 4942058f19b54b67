// The bridge of one VM: its parts, and keeping them true to the image as that runs.

import { Counter } from "../../assembly/status.js";
import { squeakJsPlugin } from "../plugins/javascript.js";
import type { Handle } from "../vm/handles.js";
import { type Address, NIL } from "../vm/heap.js";
import type { PluginFactory } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { Access } from "./access.js";
import { Calls } from "./calls.js";
import { Copies } from "./copies.js";
import { Kinds } from "./kinds.js";
import { Links } from "./links.js";
import { Mirrors } from "./mirrors.js";
import { Primitives } from "./primitives.js";
import { PackageMissing, Values } from "./values.js";

export class Bridge {
  readonly access: Access;
  readonly links: Links;
  readonly kinds: Kinds;
  readonly values: Values;
  readonly calls: Calls;
  readonly copies: Copies;
  readonly mirrors: Mirrors;
  readonly primitives: Primitives;
  /** Files image/JavaScript into an image that lacks it. */
  installPackage = (): void => {
    throw new PackageMissing();
  };
  private foreignClasses: Handle[] | undefined;
  private changes = 0;
  private flushes = 0;
  private becomes = 0;

  /** Make it before the image runs. `js` is what Smalltalk sees as `JS`. */
  constructor(
    readonly vm: Vm,
    js?: object,
  ) {
    this.access = new Access(js);
    this.links = new Links(vm);
    this.kinds = new Kinds(vm);
    this.values = new Values(this);
    this.calls = new Calls(this);
    this.copies = new Copies(this);
    this.mirrors = new Mirrors(this);
    this.primitives = new Primitives(this);
    vm.primitives.add(this.primitives.plugin());
    vm.primitives.add(squeakJsPlugin(this));
    vm.loop.onSliceEnd = () => this.catchUp();
  }

  /** Call whenever JavaScript is about to run after Smalltalk has. It runs no Smalltalk. */
  catchUp(): void {
    const changes = this.links.counter(Counter.Changes);
    if (changes !== this.changes) this.followChanges(changes);
  }

  private followChanges(changes: number): void {
    const { links } = this;
    this.changes = changes;
    links.followMoves();
    const flushes = links.counter(Counter.Flushes);
    const becomes = links.counter(Counter.Becomes);
    if (flushes === this.flushes && becomes === this.becomes) return;
    const hasBecome = becomes !== this.becomes;
    this.flushes = flushes;
    this.becomes = becomes;
    this.kinds.forget();
    this.mirrors.realign();
    if (hasBecome) this.mirrors.realignInstances();
  }

  /** Answers the value, which if it is a proxy now outlasts any scope. */
  kept<T>(value: T): T {
    const link = this.links.linkOfProxy(value);
    if (link) this.links.keep(link);
    return value;
  }

  /** The class of the objects that stand for JavaScript objects, or for functions. */
  foreignClass(isFunction: boolean): Address {
    const { handles, reflection } = this.vm;
    if (!this.foreignClasses) {
      const classes = ["JSObject", "JSFunction"].map((name) => reflection.behavior(name));
      if (classes.includes(NIL)) throw new PackageMissing();
      this.foreignClasses = classes.map((each) => handles.hold(each));
    }
    return handles.get(this.foreignClasses[Number(isFunction)]) as Address;
  }
}

/** For a VM that JavaScript does not call, but whose image may call JavaScript. */
export function bridgePlugin(js: object | undefined): PluginFactory {
  return (vm) => new Bridge(vm, js).primitives.plugin();
}
