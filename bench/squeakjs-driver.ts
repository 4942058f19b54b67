// Gives a SqueakJS checkout the command line of a native VM: `squeakjs-driver CHECKOUT X.image ARG...`.
// SqueakJS's own Node launcher passes no arguments to the image, has no screen for it, and never exits.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

interface Display {
  argv: string[];
  vmOptions: string[];
  quitFlag?: boolean;
}

interface Primitives {
  popNandPushIfOK(count: number, value: unknown): boolean;
  makePointWithXandY(x: number, y: number): unknown;
  makeStObject(value: unknown): unknown;
  stackNonInteger(depth: number): { pointers: unknown[] };
  vm: { popN(count: number): void };
}

interface Image {
  readFromBuffer(bytes: ArrayBufferLike, loaded: () => void): void;
}

declare const Squeak: {
  Image: new (name: string) => Image;
  Interpreter: new (
    image: Image,
    display: Display,
  ) => { interpret(milliseconds: number, paused: (wait: number | string) => void): void };
  Primitives: { prototype: object };
  externalModules: Record<string, unknown>;
};

const [checkout, imagePath, ...imageArguments] = process.argv.slice(2);
const require = createRequire(join(checkout, sep));

function loadSqueakJS(): void {
  Object.assign(globalThis, { self: globalThis, localStorage: {} });
  const modules = `globals vm vm.object vm.object.spur vm.image vm.interpreter vm.interpreter.proxy
    vm.instruction.stream vm.instruction.stream.sista vm.instruction.printer vm.primitives jit
    vm.display vm.display.headless vm.input vm.input.headless vm.plugins vm.plugins.file.node vm.plugins.javascript`;
  for (const name of modules.split(/\s+/)) require(`./${name}.js`);
  Object.assign(Squeak, { vmPath: dirname(imagePath) + sep, platformName: "unix", windowSystem: "none" });
  Object.assign(Squeak.Primitives.prototype, blankScreen(), {
    loadModuleDynamically(name: string): unknown {
      const plugin = join(checkout, "plugins", `${name}.js`);
      if (existsSync(plugin)) require(plugin);
      return Squeak.externalModules[name];
    },
  });
}

/** A screen that nobody sees or touches, like the native VM's null display. */
function blankScreen(): object {
  const constant = (value: number | boolean | null | [number, number]) =>
    function (this: Primitives, argumentCount: number): boolean {
      const result = Array.isArray(value) ? this.makePointWithXandY(...value) : this.makeStObject(value);
      return this.popNandPushIfOK(argumentCount + 1, result);
    };
  function ignore(this: Primitives, argumentCount: number): boolean {
    this.vm.popN(argumentCount);
    return true;
  }
  return {
    primitiveScreenSize: constant([640, 480]),
    primitiveScreenDepth: constant(32),
    primitiveTestDisplayDepth: constant(true),
    primitiveGetNextEvent(this: Primitives, argumentCount: number): boolean {
      this.stackNonInteger(0).pointers.fill(0); // an event of type 0 means that there is none
      return ignore.call(this, argumentCount);
    },
    primitiveShowDisplayRect: ignore,
    primitiveForceDisplayUpdate: ignore,
    displayDirty: (): void => {},
  };
}

loadSqueakJS();
const image = new Squeak.Image(imagePath);
const bytes = readFileSync(imagePath);
await new Promise<void>((loaded) =>
  image.readFromBuffer(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length), loaded),
);
const display: Display = { argv: ["squeakjs", imagePath, ...imageArguments], vmOptions: ["-vm-display-null"] };
const vm = new Squeak.Interpreter(image, display);
while (!display.quitFlag) {
  const wait = await new Promise<number | string>((paused) => vm.interpret(500, paused));
  if (wait !== 0) await sleep(typeof wait === "number" ? wait : 1);
}
