// Which Smalltalk object and which JavaScript value stand for each other, and for how long.
//
// A link is either a proxy's, which holds its object with a handle until JavaScript drops the proxy, or a foreign
// one, which holds a JavaScript value until Smalltalk drops the object that stands for it. Links are found by
// address, so the table is keyed again after objects have moved: the young ones after a scavenge, and all of them
// after a full collection or `become:`.

import { OLD_START } from "../../assembly/memory/layout.js";
import { Counter } from "../../assembly/status.js";
import type { Handle, Handles } from "../vm/handles.js";
import { type Address, type Heap, isObject, NIL, type Oop } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";

/** The collector does not see the weight of JavaScript values, so it is asked to run after this much of it. */
const WEIGHT_BETWEEN_COLLECTIONS = 16 << 20;
const USUAL_WEIGHT = 512;

/**
 * Nor does JavaScript's see what proxies hold. Worse, the links of dead proxies outlive the collection that finds
 * them dead, so that it puts each collection off for longer than the last. A large buffer is the one way to report
 * memory outside its heap, and one that is never touched takes up none.
 */
const FEWEST_PROXIES_TO_REPORT = 50_000;
const REPORTED_BYTES = 80 << 20;

export class Link {
  /** The JavaScript side, unless that is held weakly. */
  value: unknown;
  weakProxy: WeakRef<object> | undefined;
  /** The class that the proxy's prototype mirrors; 0 if its prototype mirrors none. */
  classIndex = 0;
  isScoped = false;
  isReleased = false;

  constructor(
    readonly owner: Links,
    readonly handle: Handle,
    public key: Oop,
    readonly isForeign: boolean,
  ) {}

  /** Undefined once a proxy has been collected. */
  get counterpart(): unknown {
    return this.weakProxy ? this.weakProxy.deref() : this.value;
  }
}

export class Adopter {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: it gives the subclass's fields to any object
    return target;
  }
}

/** A private field cannot be forged, copied or inherited, and reads as fast as a property. */
class Stamp extends Adopter {
  readonly #link: Link;

  constructor(target: object, link: Link) {
    super(target);
    this.#link = link;
  }

  static linkOf(value: object): Link | undefined {
    return #link in value ? value.#link : undefined;
  }
}

export class Links {
  private readonly byKey = new Map<Oop, Link>();
  private readonly byValue = new Map<unknown, Link>();
  /** Each by its handle. */
  private readonly proxies: (Link | undefined)[] = [];
  private readonly foreigners: (Link | undefined)[] = [];
  private young: Link[] = [];
  private scope: Link[] | undefined;
  private weakHandles: Handles | undefined;
  private readonly registry = new FinalizationRegistry<Link>((link) => this.finalize(link));
  private readonly heap: Heap;
  private readonly counters: number;
  private upheavals = 0;
  private weight = 0;
  private weakProxies = 0;
  private nextReport = FEWEST_PROXIES_TO_REPORT;
  /** Changes whenever an address may have. */
  epoch = 0;

  constructor(private readonly vm: Vm) {
    this.heap = vm.heap;
    this.counters = vm.core.counterTable();
  }

  /** The low bits of one of the core's counters. */
  counter(which: Counter): number {
    return this.heap.wordAt(this.counters + which * 8);
  }

  linkAt(oop: Oop): Link | undefined {
    this.followMoves();
    return this.byKey.get(oop);
  }

  /** Undefined unless the value is one of this VM's proxies. */
  linkOfProxy(value: unknown): Link | undefined {
    const isReference = (typeof value === "object" && value !== null) || typeof value === "function";
    const link = isReference ? Stamp.linkOf(value) : undefined;
    return link?.owner === this ? link : undefined;
  }

  objectOf(link: Link): Oop {
    if (link.isReleased) throw new ReferenceError("this Smalltalk proxy was freed when its scope ended");
    return this.vm.handles.get(link.handle);
  }

  /** The object that stands for a JavaScript value, if there is one. */
  objectFor(value: unknown): Oop | undefined {
    this.followMoves();
    return this.byValue.get(value)?.key;
  }

  proxyLinks(): Link[] {
    return this.proxies.filter((link) => link !== undefined);
  }

  /** A lasting proxy is never freed. */
  addProxy(oop: Oop, proxy: object, isLasting: boolean): Link {
    const link = this.add(new Link(this, this.vm.handles.hold(oop), oop, false), this.proxies);
    new Stamp(proxy, link);
    link.value = proxy;
    if (isLasting) return link;
    link.isScoped = true;
    if (this.scope) this.scope.push(link);
    else this.keep(link);
    return link;
  }

  addForeign(object: Address, value: unknown): void {
    this.weakHandles ??= this.vm.handles.newWeakTable();
    const link = this.add(new Link(this, this.weakHandles.hold(object), object, true), this.foreigners);
    link.value = value;
    this.weight += USUAL_WEIGHT + (ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? value.byteLength : 0);
    if (this.weight < WEIGHT_BETWEEN_COLLECTIONS) return;
    this.weight = 0;
    this.vm.core.requestCollection();
  }

  /** The same, and the value will give this object for as long as that lives. */
  addSoleForeign(object: Address, value: unknown): void {
    this.addForeign(object, value);
    this.byValue.set(value, this.byKey.get(object) as Link);
  }

  /** Takes a proxy out of its scope: it now lasts until JavaScript drops it. */
  keep(link: Link): void {
    if (!link.isScoped || link.isReleased) return;
    link.isScoped = false;
    link.weakProxy = new WeakRef(link.value as object);
    this.registry.register(link.value as object, link);
    link.value = undefined;
    if (++this.weakProxies < this.nextReport) return;
    this.nextReport *= 2;
    new ArrayBuffer(REPORTED_BYTES);
  }

  private finalize(link: Link): void {
    this.release(link);
    this.nextReport = Math.max(FEWEST_PROXIES_TO_REPORT, 2 * --this.weakProxies);
  }

  /** Frees the proxies that are made meanwhile, except the answer, which passes to the scope around this one. */
  inScope<T>(work: () => T): T {
    const outer = this.scope;
    const made: Link[] = [];
    let answer: Link | undefined;
    this.scope = made;
    try {
      const value = work();
      answer = this.linkOfProxy(value);
      return value;
    } finally {
      this.scope = outer;
      for (const link of made) {
        if (!link.isScoped) continue;
        if (link !== answer) this.release(link);
        else if (outer) outer.push(link);
        else this.keep(link);
      }
    }
  }

  /** Brings the keys up to date, and lets go of the JavaScript values whose objects have been collected. */
  followMoves(): void {
    // A full collection begins with a scavenge.
    const moves = this.counter(Counter.Scavenges) + this.counter(Counter.Becomes);
    if (moves !== this.epoch) this.rekey(moves);
  }

  clear(): void {
    this.byKey.clear();
    this.byValue.clear();
    this.proxies.length = 0;
    this.foreigners.length = 0;
    this.young = [];
  }

  private add(link: Link, all: (Link | undefined)[]): Link {
    this.followMoves();
    all[link.handle] = link;
    this.enter(link);
    return link;
  }

  private enter(link: Link): void {
    this.byKey.set(link.key, link);
    if (isObject(link.key) && link.key < OLD_START) this.young.push(link);
  }

  private rekey(epoch: number): void {
    const upheavals = this.counter(Counter.FullCollections) + this.counter(Counter.Becomes);
    const isAll = upheavals !== this.upheavals;
    this.upheavals = upheavals;
    const moved = isAll ? [...this.proxies, ...this.foreigners] : this.young;
    if (isAll) this.byKey.clear();
    else for (const link of this.young) if (!link.isReleased) this.forgetKey(link);
    this.young = [];
    this.epoch = epoch;
    for (const link of moved) {
      if (!link || link.isReleased) continue;
      link.key = this.handlesOf(link).get(link.handle);
      // `becomeForward:` can leave an object with two proxies. Both work, and one that is alive is the one to give.
      const rival = this.byKey.get(link.key);
      if (link.isForeign && link.key === NIL) this.release(link);
      else if (rival?.counterpart === undefined) this.enter(link);
      else if (isObject(link.key) && link.key < OLD_START) this.young.push(link);
    }
  }

  private handlesOf(link: Link): Handles {
    return link.isForeign ? (this.weakHandles as Handles) : this.vm.handles;
  }

  private forgetKey(link: Link): void {
    if (this.byKey.get(link.key) === link) this.byKey.delete(link.key);
  }

  private release(link: Link): void {
    this.forgetKey(link);
    this.handlesOf(link).release(link.handle);
    (link.isForeign ? this.foreigners : this.proxies)[link.handle] = undefined;
    if (link.isForeign && this.byValue.get(link.value) === link) this.byValue.delete(link.value);
    link.isReleased = true;
    link.value = undefined;
  }
}
