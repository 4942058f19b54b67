// Makes a Smalltalk program from a seed: a subclass of FuzzProgram (Program.st) with a few methods.
//
// Every program ends: a method calls only later ones, loops are counted, and a product is reduced before it is
// kept. Types are only intentions, since wild inputs put floats and nil where integers are expected.

import { randomBelow } from "../../../host/jit/random.js";
import { type Phrase, st } from "./syntax.js";

const EDGES = [8, 16, 29, 30, 31, 32, 52, 53, 59, 60, 61, 62, 63, 64].flatMap((bits) =>
  [-2n, -1n, 0n, 1n].flatMap((step) => [(1n << BigInt(bits)) + step, -(1n << BigInt(bits)) - step]),
);
const DISTANCES = [0, 1, 2, 3, 7, 28, 29, 30, 31, 32, 33, 59, 60, 61, 62, 63, 64, 65];
const CALM_FLOATS = ["0.5", "1.0", "-2.25", "3.0", "0.1", "100.0", "-7.5"];
const WILD_FLOATS = [
  ...["0.0", "Float negativeZero", "Float nan", "Float infinity", "Float infinity negated", "1.0e300", "-1.0e-300"],
  ...[-1074, -127, -126, 30, 53, 60, 62, 63, 128, 129].flatMap((power) =>
    ["1.0", "-1.0"].map((sign) => `${sign} timesTwoPower: ${power}`),
  ),
];
const COMPARISONS = ["<", ">", "<=", ">=", "=", "~="];
const SIZES = { array: 6, bytes: 7, words: 6, text: 6, singles: 6 };
const METHOD_COUNT = 3;
/** How often one statement may run for each call of its method. */
const MOST_TURNS = 30;

/** What the code at one point may use. */
interface Scope {
  integers: string[];
  assignable: string[];
  floats: string[];
  cells: string[];
  counters: string[];
  /** The methods from this one on may be called. */
  callable: number;
  turns: number;
  /** Whether the method's own activation is sure to be below. */
  mayReturn: boolean;
  isInBlock: boolean;
}

export interface Program {
  name: string;
  source: Phrase;
}

export function generateProgram(seed: number, name = `Fuzz${seed}`): Program {
  return { name, source: new Generator(seed).program(name) };
}

class Generator {
  private readonly below: (limit: number) => number;
  private names = 0;
  /** Each program leaves out some kinds of phrase, so that it has more of the others. */
  private readonly leftOut: boolean[];
  /** The phrases that the method may still have: compilers limit its size. */
  private room = 0;

  constructor(seed: number) {
    this.below = randomBelow(seed);
    const share = this.below(4);
    this.leftOut = Array.from({ length: 61 }, () => this.below(5) < share);
  }

  private any(choices) {
    return choices[this.below(choices.length)];
  }

  /** Makes one of the phrases. Those that may not stand here are false. */
  private oneOf(makers): Phrase {
    const allowed = makers.filter((each, index) => each && !this.leftOut[(index + makers.length * 7) % 61]);
    this.room--;
    return this.any(allowed.length > 0 ? allowed : makers.filter(Boolean))();
  }

  private fresh(prefix: string) {
    return prefix + this.names++;
  }

  program(name: string) {
    const list = (count, make) => Array.from({ length: count }, () => st`${make()}. `);
    const calm = this.any([() => this.below(9) + 1, () => this.below(2000) - 1000, () => this.constant()]);
    const stranger = () => this.any(["nil", "2.5", "3.0", "$a", "0", "0", "-1"]);
    const wildInteger = () => (this.below(6) === 0 ? stranger() : this.any(EDGES));
    const wildFloat = () => (this.below(6) === 0 ? this.constant() : this.any(WILD_FLOATS));
    const methods = [
      st`integers [\n\t^ { ${list(3, calm)}${list(12, () => st`${wildInteger()}`.or("1"))}1 }`,
      st`floats [\n\t^ { ${list(3, () => this.any(CALM_FLOATS))}${list(8, () => st`${wildFloat()}`.or("1.0"))}1.0 }`,
      ...["leaf:", "otherLeaf:"].map((selector) => this.leaf(selector)),
      ...Array.from({ length: METHOD_COUNT }, (_, index) => this.method(index)),
    ];
    const definition = `Class { #name : #${name}, #superclass : #FuzzProgram, #category : #Fuzz }\n`;
    return st`${definition}${methods.map((each) => st`\n${name} >> ${each}\n]\n`)}`;
  }

  private leaf(selector: string) {
    const variables = { integers: ["x", "a"], assignable: ["b"], floats: ["f"], cells: ["cell"], counters: [] };
    const scope = { ...variables, callable: METHOD_COUNT + 1, turns: MOST_TURNS, mayReturn: true, isInBlock: false };
    this.room = 5;
    return st`${selector} x [\n\t| i j |\n\ti := j := 0.\n\t^ ${this.kept(scope, 2)}`;
  }

  private method(index: number) {
    const scope: Scope = {
      integers: ["x", "y", "i", "j", "i", "j", "a", "b"],
      assignable: ["i", "j", "i", "j", "a", "b"],
      floats: ["g", "h", "g", "h", "f"],
      cells: ["c", "c", "cell"],
      counters: [],
      callable: index + 1,
      turns: 1 + index * 2,
      mayReturn: true,
      isInBlock: false,
    };
    this.room = index === 0 ? 45 : this.any([4, 12, 30]);
    const start = `i := ${this.any(["x", "0", "1"])}. j := ${this.any(["y", "7"])}. g := z. h := ${this.any(["z", "1.5"])}`;
    const cell = this.any(["cell", "cell", "FuzzCell p: x q: 2", "FuzzCell1 p: 1 q: y"]);
    const body = this.statements(scope, 3, 5);
    const answer = index === 0 ? st`{ i. j. g. h. c }`.or("0") : this.kept(scope, 1);
    const pattern = `${index === 0 ? "main" : `part${index}`}: x with: y with: z`;
    return st`${pattern} [\n\t| i j g h c |\n\t${start}. c := ${cell}.${body}\n\t^ ${answer}`;
  }

  private constant() {
    return this.below(4) === 0 ? this.any(EDGES) : this.any([0, 1, 1, 2, 3, 4, 5, 7, 8, 10, 255, 1000, -1, -2, -3, -8]);
  }

  private integer(scope: Scope, depth: number): Phrase {
    if (depth <= 0 || this.room <= 0 || this.below(6) === 0) {
      return st`${this.below(3) === 0 ? this.constant() : this.any([...scope.integers, ...scope.counters])}`;
    }
    const e = () => this.integer(scope, depth - 1);
    const test = () => this.condition(scope, depth - 1);
    const block = (inner = scope) => this.block(inner, depth - 1);
    const binary = (operators) => () => st`${e()} ${this.any(operators)} ${e()}`;
    const phrase = this.oneOf([
      ...Array(4).fill(binary(["+", "-"])),
      ...Array(2).fill(binary(["*"])),
      binary(["bitAnd:", "bitOr:", "bitXor:"]),
      binary(["//", "\\\\", "quo:", "rem:", "max:", "min:"]),
      () => st`${e()} ${this.any(["//", "\\\\", "quo:", "rem:", "bitAnd:"])} ${this.constant() || 16}`,
      () => st`${e()} ${this.any(["bitShift: ", "bitShift: -", "<< ", ">> "])}${this.any(DISTANCES)}`,
      () => st`${e()} bitShift: ${e()} \\\\ ${this.any(["140 - 70", "8", "-8", "64"])}`,
      () => st`(${e()} / ${e()}) floor`,
      () => st`${e()} ${this.any(["abs", "negated", "sign", "bitInvert", "hashMultiply", "yourself"])}`,
      () => st`${this.float(scope, depth - 1)} ${this.any(["truncated", "floor", "rounded"])}`,
      () => st`${test()} ifTrue: [ ${e()} ] ifFalse: [ ${e()} ]`,
      () => st`(${test()} ifTrue: [ ${e()} ]) ifNil: [ ${e()} ]`,
      () => this.element(scope, this.any(["array", "array", "bytes", "words"])),
      () => st`(${this.element(scope, "text")}) asciiValue`,
      () => st`${this.cell(scope, depth - 1)} ${this.any(["p", "q"])}`,
      () => st`${this.cell(scope, depth - 1)} step: ${this.kept(scope, depth - 1)}`,
      () => st`(${e()} @ ${e()} ${this.any(["+", "-"])} (${e()} @ 2)) ${this.any(["x", "y"])}`,
      () => st`{ ${e()}. ${e()} } at: ${this.any([1, 2, this.index(scope, 2)])}`,
      () => st`${this.any(scope.assignable)} := ${this.kept(scope, depth - 1)}`,
      () => st`${block()} value: ${e()}`,
      () => st`self twice: ${block({ ...scope, turns: scope.turns * 2 })} with: ${e()}`,
      () => st`self sum: ${e()} with: ${e()} with: 3 with: ${e()} with: ${e()}`,
      () => st`self ask: ${e()}`,
      () => st`${e()} perform: #${this.any(["+", "-", "max:", "bitAnd:", "//"])} with: ${e()}`,
      () => st`(${e()} / 3 ${this.any(["+", "-"])} (${e()} / 2)) truncated`,
      () => st`(${test()} ifTrue: [ ${block()} ] ifFalse: [ ${block()} ]) value: ${e()}`,
      () => {
        const fresh = st`(${this.any(["Array", "ByteArray", "WordArray"])} new: (${this.index(scope, 6)} min: 3000))`;
        return st`${fresh} at: 1 put: (${e()} bitAnd: 255); ${this.any(["size", "at: 1", "first"])}`;
      },
      scope.callable <= METHOD_COUNT && (() => st`self leaf: ${e()}`),
      scope.callable <= METHOD_COUNT && (() => st`kept value: ${e()}`),
      ...Array(2).fill(
        scope.callable < METHOD_COUNT &&
          scope.turns < 10 &&
          (() => {
            const part = scope.callable + this.below(METHOD_COUNT - scope.callable);
            return st`self part${part}: ${e()} with: ${e()} with: ${this.float(scope, 0)}`;
          }),
      ),
    ]);
    return st`(${phrase})`.or("1");
  }

  /** An integer that cannot grow by more than a few bits each time that it is computed. */
  private kept(scope: Scope, depth: number) {
    const value = this.integer(scope, depth);
    if (!/\*|<<|bitShift:/.test(String(value))) return value;
    const limit = this.any([256n, 1000n, 1n << 16n, 1n << 30n, 1n << 32n, 1n << 60n, 1n << 62n, 1n << 64n]);
    return st`(${value} ${this.any([`\\\\ ${limit}`, `rem: ${limit + 1n}`, `bitAnd: ${limit - 1n}`])})`;
  }

  private float(scope: Scope, depth: number): Phrase {
    if (depth <= 0 || this.room <= 0 || this.below(6) === 0) {
      const constants = this.below(6) === 0 ? WILD_FLOATS.map((each) => `(${each})`) : CALM_FLOATS;
      return st`${this.any(this.below(3) === 0 ? constants : scope.floats)}`;
    }
    const e = () => this.float(scope, depth - 1);
    const operator = () => this.any(["+", "-", "*", "/"]);
    const phrase = this.oneOf([
      ...Array(4).fill(() => st`${e()} ${operator()} ${e()}`),
      () => st`${e()} ${operator()} ${this.integer(scope, depth - 1)}`,
      () => st`${this.integer(scope, depth - 1)} ${operator()} ${e()}`,
      () => st`${this.integer(scope, depth - 1)} asFloat`,
      () => st`${e()} ${this.any(["abs", "negated", "abs sqrt"])}`,
      () => st`self rootOf: ${e()}`,
      () => st`${e()} ${this.any(["max:", "min:"])} ${e()}`,
      () => st`${this.condition(scope, depth - 1)} ifTrue: [ ${e()} ] ifFalse: [ ${e()} ]`,
      () => st`(${e()} @ ${e()} * ${e()}) ${this.any(["x", "y"])}`,
      () => this.element(scope, "singles"),
    ]);
    // A wild input may be an integer, and products of those would grow without end.
    return (/[*/]/.test(String(phrase)) ? st`(${phrase}) asFloat` : st`(${phrase})`).or("1.0");
  }

  private condition(scope: Scope, depth: number): Phrase {
    const [integer, float] = [() => this.integer(scope, depth - 1), () => this.float(scope, depth - 1)];
    const e = () => this.condition(scope, depth - 1);
    const compare = (left, right) => () => st`${left()} ${this.any(COMPARISONS)} ${right()}`;
    const mayNest = depth > 0 && this.room > 0;
    const phrase = this.oneOf([
      ...Array(4).fill(compare(integer, integer)),
      compare(float, float),
      this.any([compare(integer, float), compare(float, integer)]),
      () => st`${integer()} ${this.any(["even", "odd", "isInteger", "isNil", "positive"])}`,
      () => st`${integer()} ${this.any(["==", "~~"])} ${this.any([0, 1, 2, "nil"])}`,
      () =>
        st`${this.any([integer, float])()} class == ${this.any(["SmallInteger", "LargePositiveInteger", "1.0 class"])}`,
      () => st`${this.cell(scope, depth - 1)} == ${this.cell(scope, 0)}`,
      () => st`(${this.element(scope, "text")}) ${this.any(["==", "=", "<"])} $t`,
      () => st`round \\\\ ${this.any([2, 7, 100])} = 1`,
      () => st`round > ${3100 + this.below(1400)}`,
      mayNest && (() => st`${e()} ${this.any(["and:", "or:"])} [ ${e()} ]`),
      mayNest && (() => st`${e()} ${this.any(["&", "|", "==", "="])} ${e()}`),
      mayNest && (() => st`${e()} not`),
    ]);
    return st`(${phrase})`.or("(round > 0)");
  }

  private cell(scope: Scope, depth: number): Phrase {
    if (depth <= 0 || this.below(2) === 0) return st`${this.any(scope.cells)}`;
    const fields = () => st`p: ${this.kept(scope, depth - 1)} q: ${this.kept(scope, 0)}`;
    const phrase = this.oneOf([
      () => st`FuzzCell${this.any(["", 1, 2, 3])} ${fields()}`,
      () => st`(self cellClass: ${this.any(["round", ...scope.counters])}) ${fields()}`,
      () => st`${this.any(scope.cells)} shallowCopy`,
      () =>
        st`${this.condition(scope, 0)} ifTrue: [ ${this.cell(scope, depth - 1)} ] ifFalse: [ ${this.cell(scope, 0)} ]`,
    ]);
    return st`(${phrase})`.or("cell");
  }

  private index(scope: Scope, size: number) {
    const counter = this.any(scope.counters);
    return this.oneOf([
      ...Array(3).fill(() => st`${this.integer(scope, 0)} \\\\ ${size} + 1`),
      () => st`${this.below(size) + 1}`,
      () => st`(${this.integer(scope, 0)} bitAnd: 3) + ${1 + this.below(3)}`,
      () => st`round // ${Math.floor(4300 / size)} + 1`,
      () => st`(round > 4000 ifTrue: [ ${this.integer(scope, 0)} ] ifFalse: [ 1 ])`,
      ...Array(5).fill(counter && (() => st`${counter}${this.any(["", "", "", "", "", "", "", " + 1", " - 1"])}`)),
    ]).or("1");
  }

  private element(scope: Scope, name: string) {
    return st`${name} at: ${this.index(scope, SIZES[name])}`;
  }

  private store(scope: Scope) {
    const name = this.any(["array", ...Object.keys(SIZES)]);
    const masked = (mask) => st`(${this.integer(scope, 1)} ${this.any([`bitAnd: ${mask}`, `\\\\ ${mask + 2}`])})`;
    const value = {
      array: () => this.kept(scope, 2),
      bytes: () => masked(255),
      words: () => masked(0xffffffff),
      text: () => st`(Character value: (${this.integer(scope, 1)} bitAnd: 127))`,
      singles: () => this.float(scope, 1),
    }[name]();
    return st`${this.element(scope, name)} put: ${value}`;
  }

  /** A block of one argument. */
  private block(scope: Scope, depth: number) {
    const [argument, temporary] = [this.fresh("e"), this.fresh("t")];
    const integers = [...scope.integers, argument, temporary];
    const inner = { ...scope, integers, assignable: [...scope.assignable, temporary], isInBlock: true };
    const body = this.statements(inner, depth, this.below(3));
    return st`[ :${argument} | | ${temporary} | ${temporary} := ${argument}. ${body} ${this.kept(inner, depth)} ]`;
  }

  private statements(scope: Scope, depth: number, most: number) {
    const indent = `\n${"\t".repeat(Math.max(4 - depth, 1))}`;
    const count = most === 0 ? 0 : 1 + this.below(most);
    const next = () => (this.room > 0 ? st`${indent}${this.statement(scope, depth)}.`.or("") : "");
    return st`${Array.from({ length: count }, next)}`;
  }

  private statement(scope: Scope, depth: number): Phrase {
    const mayNest = depth > 0;
    const test = () => this.condition(scope, 2);
    const body = () => this.statements(scope, depth - 1, 2);
    const once = (action) => () => st`round = ${3000 + this.below(1500)} ifTrue: [ ${action()} ]`;
    const detached = { ...scope, mayReturn: false, callable: METHOD_COUNT + 1, turns: MOST_TURNS };
    return this.oneOf([
      ...Array(5).fill(() => st`${this.any(scope.assignable)} := ${this.kept(scope, 3)}`),
      ...Array(2).fill(() => st`${this.any(scope.floats)} := ${this.float(scope, 3)}`),
      ...Array(2).fill(() => st`self note: ${this.integer(scope, 3)}`),
      ...Array(2).fill(() => this.store(scope)),
      () => st`self note: ${this.any([test, () => st`${this.integer(scope, 1)} / ${this.integer(scope, 1)}`])()}`,
      () => st`i := j. j := ${this.integer(scope, 0)}`,
      () => st`${this.any(scope.cells)} := ${this.cell(scope, 2)}`,
      () => st`${this.any(scope.cells)} ${this.any(["p:", "q:"])} ${this.kept(scope, 2)}`,
      () => st`${test()} ifTrue: [ ${this.any(scope.assignable)} := ${this.any(["0.5", "1073741823", "1.0e10"])} ]`,
      () => st`round \\\\ ${this.any([3, 50, 1100])} = 0 ifTrue: [ self peek ]`,
      () => st`(round \\\\ 9 = 0 and: [ ${test()} ]) ifTrue: [ FuzzError new signal ]`,
      once(() =>
        this.any([
          st`self swapLeaves`,
          st`${this.any(scope.cells)} become: (FuzzCell2 p: 5 q: 6)`,
          st`${this.any(scope.cells)} becomeForward: (FuzzCell3 p: 7 q: 8)`,
          st`${this.any(scope.cells)} primitiveChangeClassTo: FuzzCell1 basicNew`,
          st`array := Array new: ${this.below(9)} withAll: 2`,
          st`array := ${this.any(["bytes", "words", "array asOrderedCollection"])}`,
        ]),
      ),
      scope.mayReturn && !scope.isInBlock && (() => st`round \\\\ 500 = 0 ifTrue: [ self poke: ${this.constant()} ]`),
      scope.mayReturn && (() => st`${test()} ifTrue: [ ^ ${this.kept(scope, 1)} ]`),
      mayNest && (() => st`kept := ${this.block(detached, 1)}`),
      mayNest && (() => st`${test()} ifTrue: [ ${body()} ]`),
      mayNest && (() => st`${test()} ifTrue: [ ${body()} ] ifFalse: [ ${body()} ]`),
      ...Array(2).fill(mayNest && (() => this.protection({ ...scope, isInBlock: true }, depth))),
      ...Array(7).fill(mayNest && scope.turns * 3 <= MOST_TURNS && (() => this.loop(scope, depth))),
      mayNest && scope.mayReturn && (() => this.processes({ ...detached, isInBlock: true }, depth)),
    ]);
  }

  private protection(scope: Scope, depth: number) {
    const body = (inner = scope) => st`[ ${this.statements(inner, depth - 1, 2)} 0 ]`;
    const value = () => this.kept(scope, 1);
    const name = this.fresh("s");
    const handler = (action) => st`do: [ :${name} | ${this.statements(scope, 0, this.below(2))} ${action} ]`;
    const actions = [() => st`${name} return: ${value()}`, value, () => st`${name} pass`];
    if (scope.mayReturn) actions.push(() => st`^ ${value()}`);
    return this.oneOf([
      () => st`self note: (self try: ${body()})`,
      () => st`${body()} ${this.any(["ensure:", "ifCurtailed:"])} [ self note: ${this.any(scope.integers)}. b := 1 ]`,
      () => st`j := ${body()} on: ${this.any(["Error", "ZeroDivide", "FuzzError"])} ${handler(this.any(actions)())}`,
      () => st`${body()} on: FuzzQuestion do: [ :${name} | ${name} resume: ${this.integer(scope, 0)} ]`,
    ]);
  }

  private loop(scope: Scope, depth: number) {
    const turns = Math.min(this.any([2, 3, 4, 6]), Math.floor(MOST_TURNS / scope.turns));
    const [k, limit] = [this.fresh("k"), this.fresh("n")];
    const inner = { ...scope, counters: [...scope.counters, k], turns: scope.turns * turns };
    const body = (where: Scope = inner) => this.statements(where, depth - 1, 3);
    const inBlock = { ...inner, isInBlock: true };
    // A counter that is far from any index is only a number, or calm rounds would end at their first turn.
    const far = { ...inner, counters: scope.counters, integers: [...scope.integers, k, k, k] };
    const farInBlock = { ...far, isInBlock: true };
    const name = this.any(["array", "array", "words", "text"]);
    const from = (loop) => st`[ :${limit} | ${loop} ] value: (self integer: ${this.integer(scope, 0)})`;
    const edge = BigInt(this.any(EDGES));
    return this.oneOf([
      () => st`1 to: ${turns} do: [ :${k} | ${body()} ]`,
      () => st`${this.any([1, 2, "1 - (round // 4400)"])} to: round \\\\ ${turns + 1} do: [ :${k} | ${body()} ]`,
      () => st`1 to: ${name} size${this.any(["", "", " - 1", " + (round // 4400)"])} do: [ :${k} | ${body()} ]`,
      () =>
        st`${name} size to: ${this.any([1, 1, "1 - (round // 4400)", 2])} by: ${this.any([-1, -1, -2])} do: [ :${k} | ${body()} ]`,
      () =>
        st`${edge - 3n} to: ${edge} - (round < 3500 ifTrue: [ 2 ] ifFalse: [ b \\\\ 3 - 1 ]) do: [ :${k} | ${body(far)} ]`,
      () =>
        from(st`${limit} - ${turns} to: ${limit} by: ${this.any([1, 1, 2, 3])} do: [ :${k} | ${body(farInBlock)} ]`),
      () => from(st`${limit} + ${turns} to: ${limit} by: -1 do: [ :${k} | ${body(farInBlock)} ]`),
      () => {
        const test = st`(${k} := ${k} + 1) < ${turns} and: [ ${this.condition(inBlock, 1)} ]`;
        return st`[ | ${k} | ${k} := 0. [ ${test} ] whileTrue: [ ${body(inBlock)} ] ] value`;
      },
      () => st`(1 to: ${turns}) do: [ :${k} | ${body(inBlock)} ]`,
      () => st`${this.any(["array", "bytes", "words"])} do: [ :${k} | ${body(farInBlock)} ]`,
      () =>
        st`i := array inject: 0 into: [ :${limit} :${k} | ${body(farInBlock)} ${limit} + ${this.kept(farInBlock, 1)} ]`,
      () => st`j := array detect: [ :${k} | ${this.condition(farInBlock, 2)} ] ifNone: [ 0 ]`,
      () => st`self note: (array collect: [ :${k} | ${this.integer(farInBlock, 2)} ])`,
    ]);
  }

  /** Two loops that take turns, and share the method's temporaries. */
  private processes(scope: Scope, depth: number) {
    const [turn, k, m] = [this.fresh("turn"), this.fresh("k"), this.fresh("k")];
    const body = (counter) => this.statements({ ...scope, counters: [counter] }, depth - 2, 2);
    const other = st`self spawn: [ 1 to: 3 do: [ :${k} | ${turn} wait. ${body(k)} ]. 0 ]`;
    const own = st`1 to: 3 do: [ :${m} | ${body(m)} ${turn} signal ]`;
    return st`round \\\\ 16 = 0 ifTrue: [ [ :${turn} | ${other}. ${own} ] value: Semaphore new ]`;
  }
}
