// Everything that Smalltalk does to a JavaScript object goes through here.
//
// Unless it was given the global object, Smalltalk is confined to what it was given. Any value leads to the rest
// by `constructor` and the prototypes, so those paths are closed: their properties do not exist, functions cannot
// be written (the built-in ones are shared with the embedder), and the ways to run source text do not cross.

type Properties = Record<PropertyKey, unknown>;
export type Callable = (...args: unknown[]) => unknown;

const INHERITED_PATHS = new Set<PropertyKey>([
  "constructor",
  "prototype",
  "arguments",
  "caller",
  "callee",
  "__proto__",
  "__defineGetter__",
  "__defineSetter__",
  "__lookupGetter__",
  "__lookupSetter__",
]);

const EVALUATORS = new Set<unknown>([
  globalThis,
  Reflect.get(globalThis, "eval"),
  ...[() => {}, async () => {}, function* () {}, async function* () {}].map((each) => each.constructor),
]);

export class Access {
  private readonly isConfined: boolean;
  private readonly granted = new Set<unknown>();

  constructor(readonly root: object = Object.create(null)) {
    this.isConfined = root !== globalThis;
  }

  has(target: unknown, key: PropertyKey): boolean {
    return key in Object(target) && !this.isHidden(target, key);
  }

  get(target: unknown, key: PropertyKey): unknown {
    return this.isHidden(target, key) ? undefined : (target as Properties)[key];
  }

  set(target: unknown, key: PropertyKey, value: unknown): void {
    this.checkWritable(target, key);
    (target as Properties)[key] = value;
  }

  delete(target: unknown, key: PropertyKey): void {
    this.checkWritable(target, key);
    delete (target as Properties)[key];
  }

  /** For a value that the embedder hands over by name. */
  grant(value: unknown): void {
    if (EVALUATORS.has(value)) this.granted.add(value);
  }

  admits(value: unknown): boolean {
    if (!this.isConfined || !EVALUATORS.has(value)) return true;
    return this.granted.has(value) || Object.values(this.root).includes(value);
  }

  /** Answers a value that Smalltalk is about to hold or call, if it may. */
  admitted<T>(value: T): T {
    if (this.admits(value)) return value;
    throw new TypeError("Smalltalk was not given JavaScript's globals; see the option `js`");
  }

  /** Anything else would be turned into a name only after it had been checked. */
  key(value: unknown): PropertyKey {
    if (typeof value === "string" || typeof value === "number" || typeof value === "symbol") return value;
    throw new TypeError("the name of a property must be a string or a number");
  }

  /** Plain data may use these names, as parsed JSON can. */
  private isHidden(target: unknown, key: PropertyKey): boolean {
    if (!this.isConfined || !INHERITED_PATHS.has(key)) return false;
    return typeof target === "function" || !Object.prototype.propertyIsEnumerable.call(target, key);
  }

  private checkWritable(target: unknown, key: PropertyKey): void {
    if (!this.isConfined) return;
    if (typeof target === "function") throw new TypeError("Smalltalk may not change a JavaScript function");
    if (key in Object.prototype && this.isHidden(target, key)) {
      throw new TypeError(`Smalltalk may not change the property ${String(key)}`);
    }
  }
}

export function construct(target: unknown, args: unknown[]): unknown {
  return Reflect.construct(target as Callable, args);
}

/** `String`, for a value that may refuse it. */
export function describe(value: unknown): string {
  try {
    return String(value);
  } catch {
    return `[${typeof value}]`;
  }
}
