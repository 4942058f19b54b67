// Sends: a test for each class that the site has met, then the method inlined or called.

import {
  CODE_ALIGNMENT_BITS,
  CodeField,
  CodeKind,
  Op,
  SelectorField,
  SendWord,
} from "../../../assembly/code/instructions.js";
import { ExitReason } from "../../../assembly/execution/frame-layout.js";
import {
  ClassIndex,
  ClosureSlot,
  CODE_START,
  ContextSlot,
  FullClosureSlot,
  HASH_MASK,
  HINTS_CODE_BIT,
} from "../../../assembly/memory/layout.js";
import type { Receiver } from "../code-view.js";
import { Wasm } from "../emit/opcodes.js";
import { type Callee, Kind, type Node, Rep } from "../graph.js";
import type { Instruction, Listing } from "../listing.js";
import { buildInlined } from "./activation.js";
import type { Builder, Path, Scope } from "./builder.js";
import { requireAsMade, startBlockContext } from "./classic-blocks.js";
import { refusalToInline } from "./inlining.js";
import { inlinePrimitive } from "./primitives.js";

/** A primitive that has failed this often is expected to fail again. */
const OFTEN = 50;
/** Where a send has met many classes, only those with this share of its runs are tested for. */
const LEAST_SHARE = 0.12;
const DIVIDE = 10;
const NEW_SIZED = 71;
const PERFORM = 83;

/** Those of SmallIntegers, large integers and floats. */
function isArithmeticPrimitive(number: number): boolean {
  return number <= 17 || (number >= 20 && number <= 50) || (number >= 541 && number <= 550);
}

export function hintFor(code: number): number {
  return HINTS_CODE_BIT | ((code - CODE_START) >> CODE_ALIGNMENT_BITS);
}

/** The receiver and the copied values of a closure whose code is known. */
export function closureContents(builder: Builder, closure: Node, code: number): { receiver: Node; copied: Node[] } {
  const { view, values } = builder;
  const field = (object: Node, index: number): Node =>
    object.bare.kind === Kind.Allocate ? object.bare.inputs[index] : values.loadSlot(object, index);
  const isFull = view.kindOf(code) === CodeKind.FullClosure;
  const first = isFull ? FullClosureSlot.FirstCopied : ClosureSlot.FirstCopied;
  const copied = Array.from({ length: view.field(code, CodeField.CopiedCount) }, (_, index) =>
    field(closure, first + index),
  );
  const made = builder.closures.get(closure.bare);
  if (made !== undefined) return { receiver: made.receiver, copied };
  if (isFull) return { receiver: field(closure, FullClosureSlot.Receiver), copied };
  return { receiver: field(field(closure, ClosureSlot.OuterContext), ContextSlot.Receiver), copied };
}

export class Send {
  /** Each has the result in the send's slot. */
  readonly answered: Path[] = [];
  private readonly instruction: Instruction;
  private readonly scope: Scope;
  private readonly returnAddress: number;

  constructor(
    private readonly builder: Builder,
    private readonly operands: Node[],
  ) {
    this.instruction = builder.instruction;
    this.scope = builder.scope;
    this.returnAddress = this.instruction.ip + SendWord.Size;
  }

  build(): void {
    const { builder, operands } = this;
    const { view, values } = builder;
    const { ip, depth } = this.instruction;
    const selector = view.word(ip + SendWord.Selector);
    const met = view.receivers(ip);
    const count = view.word(ip + SendWord.Count);
    const isSelf = operands[0].bare === builder.slots[0].bare && builder.uses("customization");
    const known = isSelf ? view.field(this.scope.listing.code, CodeField.ClassIndex) : values.classOf(operands[0]);
    const hasRun = met.length > 0 || count > 0;
    builder.keepCheckpoint();
    if (!hasRun && !builder.isWary) {
      builder.exit(ExitReason.Guard);
    } else if (known !== 0) {
      this.invokeKnown(selector, known, count, operands[0]);
    } else {
      const frequent = view.isMegamorphic(ip) ? met.filter((each) => each.count > count * LEAST_SHARE) : met;
      const tested = builder.uses("feedback") ? frequent : [];
      const isOpen = view.isMegamorphic(ip) || builder.isWary || tested.length === 0;
      for (const each of tested) {
        let receiver = operands[0];
        const others = builder.attempt(isOpen || each !== tested.at(-1), () => {
          receiver = builder.requireClass(receiver, each.classIndex);
        });
        if (builder.path !== undefined) this.invoke(each, receiver);
        builder.join(others, depth);
      }
      if (isOpen) this.call({ via: "callByLookup", record: selector }, operands[0]);
      else builder.exit(ExitReason.Guard);
    }
  }

  private answer(result: Node): void {
    const { builder } = this;
    if (builder.path !== undefined) builder.slots[this.instruction.slot] = result;
    this.answered.push(...builder.leave());
  }

  private call(callee: Callee, receiver: Node): void {
    this.answer(
      this.builder.call(callee, [receiver, ...this.operands.slice(1)], this.instruction.slot, this.returnAddress),
    );
  }

  private invokeKnown(selector: number, classIndex: number, count: number, receiver: Node): void {
    const target = this.builder.view.targetFor(selector, classIndex);
    if (target === 0) this.call({ via: "callByLookup", record: selector }, receiver);
    else this.invoke({ classIndex, target, count }, receiver);
  }

  private invoke(met: Receiver, receiver: Node): void {
    const { builder } = this;
    const { target, count } = met;
    const code = builder.view.codeOf(target);
    if (code === 0) {
      this.call({ via: "callTarget", record: target }, receiver);
      return;
    }
    builder.assumptions.lookups.set(target, code);
    const listing = builder.places.listing(code);
    const first = listing.instructions[0].op;
    if (first === Op.Primitive) this.invokePrimitive(listing, met, receiver);
    else if (first === Op.CallBlock) this.invokeBlock(listing, target, count, receiver);
    else if (first === Op.HostPrimitive) this.call({ via: "callInterpreted", record: target }, receiver);
    else if (!this.inline(listing, count, [receiver, ...this.operands.slice(1)], builder.graph.nothing)) {
      this.call({ via: "callTarget", record: target, code }, receiver);
    }
  }

  private invokePrimitive(listing: Listing, met: Receiver, receiver: Node): void {
    const { builder } = this;
    const { view } = builder;
    const operands = [receiver, ...this.operands.slice(1)];
    const number = view.field(listing.code, CodeField.Primitive);
    if (number === PERFORM) this.performKnown(met, receiver);
    const primitive = inlinePrimitive(number, operands.length - 1);
    const hasFailedHere = builder.places.failures(this.instruction.ip) > 0 || builder.isGeneral;
    const failsOften = view.passes((listing.enter as Instruction).ip) > OFTEN;
    const failed = builder.attempt(hasFailedHere || failsOften || number === NEW_SIZED, () => {
      const result = primitive?.(builder, operands, met.classIndex);
      if (result !== undefined) this.answer(result);
    });
    builder.join([...failed, ...builder.leave()], this.instruction.depth);
    if (builder.path === undefined) return;
    if (
      failsOften &&
      isArithmeticPrimitive(number) &&
      operands.length === 2 &&
      this.mayInline(listing, met.count, operands, false)
    ) {
      // Arithmetic on a fraction or a point always ends in the Smalltalk behind the primitive.
      const declined = builder.values.classOf(operands[1]) > ClassIndex.BoxedFloat ? builder.leave() : [];
      // So does a division of SmallIntegers that the code in line has declined.
      if (number === DIVIDE && met.classIndex === ClassIndex.SmallInteger)
        builder.branch(builder.values.not(builder.values.is(operands[1], ClassIndex.SmallInteger)), declined);
      this.answer(builder.tryHelper("tryPrimitive", listing.instructions[0].ip, operands, declined));
      builder.join(declined, this.instruction.depth);
      this.enter(listing, met.count, operands, builder.graph.nothing);
    } else {
      const { ip, slot } = listing.instructions[0];
      const isDirect = slot !== 0 && !failsOften;
      const primitive = isDirect ? view.word(ip + 4) : undefined;
      this.call({ via: "callInterpreted", record: met.target, primitive }, receiver);
    }
  }

  /** For each selector that it has been given here, `perform:` is a send. Goes on where it is another. */
  private performKnown({ classIndex, count }: Receiver, receiver: Node): void {
    const { builder } = this;
    const { view, values, graph } = builder;
    const [, symbol, ...given] = this.operands;
    // Double dispatch passes a literal to a `perform:` that has met too many selectors to remember.
    const isLiteral = symbol?.bare.kind === Kind.Cell;
    const selectors = isLiteral ? view.selectorsIn(symbol.bare.number) : view.performedAt(this.instruction.ip);
    for (const selector of selectors) {
      const target = view.targetFor(selector, classIndex);
      const isPlain = target !== 0 && view.codeOf(target) !== 0;
      if (!isPlain || symbol === undefined || view.word(selector + SelectorField.ArgumentCount) !== given.length)
        continue;
      const known = graph.floating(Kind.Cell, view.word(selector + SelectorField.Cell));
      const others = builder.attempt(builder.isWary || selector !== selectors.at(-1), () =>
        builder.require(values.make(Kind.Same, Rep.Boolean, [symbol, known])),
      );
      const send = new Send(builder, [receiver, ...given]);
      if (builder.path !== undefined) send.invoke({ classIndex, target, count: count / selectors.length }, receiver);
      this.answered.push(...send.answered);
      builder.join(others, this.instruction.depth);
    }
  }

  private invokeBlock(listing: Listing, target: number, count: number, closure: Node): void {
    const { builder } = this;
    const { view } = builder;
    const given = this.operands.slice(1);
    const made = builder.closures.get(closure.bare);
    const isClosure = view.field(listing.code, CodeField.ClassIndex) !== ClassIndex.BlockContext;
    const met = made === undefined ? view.blocksAt(this.instruction.ip) : [made.code];
    const share = count / met.length;
    const inlined = met.filter((code) => {
      const fits =
        (isClosure || made !== undefined) &&
        !view.isStale(code) &&
        view.field(code, CodeField.ArgumentCount) === given.length;
      return fits && this.mayInline(builder.places.listing(code), share, given, made !== undefined);
    });
    for (const code of inlined) {
      let slots: Node[] = [];
      const others = builder.attempt(builder.isWary || inlined.length < met.length || code !== inlined.at(-1), () => {
        if (!isClosure) requireAsMade(builder, closure.bare);
        const checked = made === undefined ? this.requireCode(closure, code) : closure;
        const { receiver, copied } = closureContents(builder, checked, code);
        const self =
          made === undefined ? builder.requireClass(receiver, view.field(code, CodeField.ClassIndex)) : receiver;
        slots = [self, ...given, ...copied];
      });
      this.enter(builder.places.listing(code), share, slots, closure);
      builder.join(others, this.instruction.depth);
    }
    const via = isClosure ? "callBlock" : "callInterpreted";
    if (builder.path !== undefined) this.call({ via, record: target }, closure);
  }

  private requireCode(closure: Node, code: number): Node {
    const { builder } = this;
    const { values, graph } = builder;
    const word = builder.pinned(Kind.LoadHashWord, Rep.Integer, [closure]);
    const hint = values.compute(Wasm.I64And, word, graph.integer(HASH_MASK | HINTS_CODE_BIT));
    return values.refine(closure, builder.require(values.compare(Wasm.I64Eq, hint, graph.integer(hintFor(code)))), 0);
  }

  /** How often this send runs for each run of the function. */
  private frequency(count: number): number {
    const { enter } = this.scope.listing;
    const entries = enter === undefined ? 1 : Math.max(this.builder.view.passes(enter.ip), 1);
    return (this.scope.frequency * Math.max(count, 1)) / entries;
  }

  private mayInline(listing: Listing, count: number, operands: Node[], isOwnBlock: boolean): boolean {
    const { builder } = this;
    const takesBlock = isOwnBlock || operands.some((each) => builder.closures.has(each.bare));
    const refusal = refusalToInline(builder, listing, this.frequency(count), takesBlock);
    builder.notes.push({ site: this.instruction.ip, code: listing.code, depth: this.scope.depth, refusal });
    return refusal === undefined;
  }

  private inline(listing: Listing, count: number, operands: Node[], closure: Node): boolean {
    if (!this.mayInline(listing, count, operands, false)) return false;
    this.enter(listing, count, operands, closure);
    return true;
  }

  private enter(listing: Listing, count: number, slots: Node[], closure: Node): void {
    const { builder, instruction, scope } = this;
    if (builder.path === undefined) return;
    const waiting = builder.slots.slice(0, instruction.slot);
    const callee: Scope = {
      listing,
      caller: scope,
      callerState: builder.stateAt(this.returnAddress, instruction.slot),
      offset: scope.offset + instruction.slot * 8,
      depth: scope.depth + 1,
      frequency: this.frequency(count),
      context: builder.graph.nothing,
      closure,
      home: builder.closures.get(closure.bare)?.scope.home,
      returns: [],
    };
    if (builder.view.kindOf(listing.code) === CodeKind.BlockContext) startBlockContext(builder, closure.bare, callee);
    const returns = buildInlined(builder, slots, callee);
    builder.scope = scope;
    builder.instruction = instruction;
    for (const path of returns) this.answered.push({ ...path, slots: [...waiting, path.slots[0]] });
  }
}
