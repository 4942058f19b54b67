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

const EVAL = Reflect.get(globalThis, "eval");
const [ASYNC, GENERATOR, ASYNC_GENERATOR] = [async () => {}, function* () {}, async function* () {}].map(
  (each) => each.constructor,
);

/** The global object, and the functions that run source text. */
function isAllPowerful(value: unknown): boolean {
  if (typeof value !== "function") return value === globalThis;
  return value === Function || value === EVAL || value === ASYNC || value === GENERATOR || value === ASYNC_GENERATOR;
}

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
    return this.isHidden(target, key) ? undefined : this.admitted((target as Properties)[key]);
  }

  /** `get` for one name, with what depends only on the name done once. */
  getterOf(name: string): (target: unknown) => unknown {
    if (INHERITED_PATHS.has(name)) return (target) => this.get(target, name);
    // The engine finds a property fastest by a string that has been a key.
    const [key] = Object.keys({ [name]: true });
    return (target) => this.admitted((target as Properties)[key]);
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
    if (isAllPowerful(value)) this.granted.add(value);
  }

  admits(value: unknown): boolean {
    if (!this.isConfined || !isAllPowerful(value)) return true;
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

/** `Reflect.apply`, which is slower for the usual counts. */
export function apply(target: Callable, self: unknown, args: unknown[]): unknown {
  if (args.length === 0) return Reflect.apply(target, self, []);
  if (args.length === 1) return Reflect.apply(target, self, [args[0]]);
  return args.length === 2 ? Reflect.apply(target, self, [args[0], args[1]]) : Reflect.apply(target, self, args);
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
