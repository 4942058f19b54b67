// Walks the tree of one method or block and emits its code. Each node is generated either for its value, which it
// leaves on the stack, or only for its effect. A block that is not inlined gets a generator of its own.

import { type Access, Assembler, Label } from "./assembler.js";
import type {
  AssignmentNode,
  BlockNode,
  Body,
  BraceNode,
  CascadeNode,
  Expression,
  Message,
  ReturnNode,
  SendNode,
  Statement,
  VariableNode,
} from "./ast.js";
import { type Code, type FreeName, LARGE_FRAME, SMALL_FRAME } from "./code.js";
import { type Conditional, type Count, chainOf, controlOf, isSuper, type Loop, type NilTest } from "./control.js";
import { copiedValues, FrameLayout } from "./frame-layout.js";
import { PSEUDO_VARIABLES } from "./parser.js";
import type { Primitive } from "./primitives.js";
import type { Analysis, Scope } from "./scopes.js";
import type { Source } from "./source.js";

const MAX_ARGUMENTS = 15;
/** Room for what a VM pushes to send `cannotReturn:` or `aboutToReturn:through:`. */
const FRAME_SLACK = 3;
/** Longer brace arrays are filled one element at a time, to spare the stack. */
const MAX_STACKED_ELEMENTS = 8;

/** What a method and all its blocks share. */
export interface Unit extends Pick<Analysis, "scopes" | "variables"> {
  source: Source;
  instanceVariables: readonly string[];
  mayBeContext: boolean;
  lateNames: ReadonlySet<string>;
  freeNames: Map<string, FreeName>;
  sentSelectors: Set<string>;
}

export class Generator {
  readonly #code: Assembler;
  readonly #layout: FrameLayout;
  readonly #tooLarge = (reason: string) =>
    this.unit.source.error(`This code is too large to compile: it has ${reason}`, this.body.start);

  constructor(
    private readonly unit: Unit,
    private readonly body: Body,
  ) {
    if (body.parameters.length > MAX_ARGUMENTS) throw this.#tooLarge(`more than ${MAX_ARGUMENTS} arguments`);
    this.#code = new Assembler(this.#tooLarge);
    this.#layout = new FrameLayout(this.#code, this.#tooLarge);
    this.#line(body.start);
    const scope = this.#scopeOf(body);
    for (const variable of scope.variables) if (variable.isArgument) this.#layout.take(variable);
    for (const holder of copiedValues(scope.frame)) this.#layout.take(holder);
  }

  method(primitive: Primitive | undefined): Code {
    const scope = this.#scopeOf(this.body);
    if (primitive?.descriptor) this.#code.literalIndex(primitive.descriptor);
    if (primitive) this.#code.callPrimitive(primitive.index);
    const errorCode = scope.variables.find((variable) => variable.name === primitive?.errorName);
    const errorSlot = errorCode && this.#layout.take();
    if (errorSlot !== undefined) this.#code.temporary("store", errorSlot);
    this.#layout.open(scope, false);
    if (errorCode && errorSlot !== undefined) {
      this.#code.temporary("push", errorSlot);
      this.#layout.access("popInto", errorCode);
    }
    this.#statements(this.body.statements, false);
    this.#code.returnReceiver();
    // The VM leaves the error code on top of the stack, in the last slot, so no variable may live there.
    if (errorCode) this.#layout.size++;
    return this.#finish(primitive?.index ?? 0);
  }

  #block(): Code {
    this.#layout.open(this.#scopeOf(this.body), true);
    this.#statements(this.body.statements, true);
    this.#code.returnTopFromBlock();
    return this.#finish(0);
  }

  #finish(primitive: number): Code {
    const frameSize = this.#layout.size + this.#code.maxDepth + FRAME_SLACK;
    if (frameSize > LARGE_FRAME) throw this.#tooLarge("too many temporaries and unfinished expressions at once");
    const { bytecodes, lines } = this.#code.finish();
    return {
      argumentCount: this.body.parameters.length,
      temporaryCount: this.#layout.size,
      // Primitives that spread an array of arguments need room for them.
      needsLargeFrame: frameSize > SMALL_FRAME || primitive === 84,
      primitive,
      literals: this.#code.literals,
      bytecodes,
      lines,
    };
  }

  #scopeOf(body: Body): Scope {
    return this.unit.scopes.get(body) as Scope;
  }

  #line(offset: number): void {
    this.#code.line(this.unit.source.lineAt(offset));
  }

  #statements(statements: Statement[], forValue: boolean): void {
    if (forValue && statements.length === 0) this.#code.pushConstant(null);
    for (let i = 0; i < statements.length; i++) this.#emit(statements[i], forValue && i === statements.length - 1);
  }

  #emit(node: Statement, forValue: boolean): void {
    if (node.kind === "return") this.#return(node);
    else if (node.kind === "assignment") this.#assignment(node, forValue);
    else if (node.kind === "send") this.#send(node, forValue);
    else {
      if (node.kind === "literal") this.#code.pushLiteral(node.literal);
      else if (node.kind === "variable") this.#variable("push", node);
      else if (node.kind === "cascade") this.#cascade(node);
      else if (node.kind === "brace") this.#brace(node);
      else this.#closure(node);
      if (!forValue) this.#code.pop();
    }
  }

  #return({ value, start }: ReturnNode): void {
    const isReceiver = value.kind === "variable" && value.name === "self";
    const constant = value.kind === "literal" && value.literal.kind === "constant" ? value.literal : undefined;
    if (!isReceiver && !constant) this.#emit(value, true);
    this.#line(start);
    if (isReceiver) this.#code.returnReceiver();
    else if (constant) this.#code.returnConstant(constant.value);
    else this.#code.returnTop();
  }

  #isLate(node: VariableNode): boolean {
    return this.unit.lateNames.has(node.name) && !this.unit.variables.has(node);
  }

  #assignment({ variable, value }: AssignmentNode, forValue: boolean): void {
    if (this.#isLate(variable)) {
      this.#code.pushFromFrame({ kind: "lateBinding", name: variable.name });
      this.#message({ selector: "assign:", args: [value], start: variable.start }, false);
      if (!forValue) this.#code.pop();
      return;
    }
    this.#emit(value, true);
    this.#variable(forValue ? "store" : "popInto", variable);
  }

  #variable(access: Access, node: VariableNode): void {
    const { name, start } = node;
    const variable = this.unit.variables.get(node);
    const index = variable ? -1 : this.unit.instanceVariables.lastIndexOf(name);
    if (variable) this.#layout.access(access, variable);
    else if (name === "thisContext") this.#code.pushThisContext();
    else if (PSEUDO_VARIABLES.has(name)) this.#code.pushReceiver();
    else if (index >= 0) this.#code.instanceVariable(access, index, this.unit.mayBeContext);
    else if (this.#isLate(node)) {
      this.#code.pushFromFrame({ kind: "lateBinding", name });
      this.#message({ selector: "value", args: [], start }, false);
    } else {
      const free = this.unit.freeNames.get(name) ?? { name, start, isAssigned: false };
      free.isAssigned ||= access !== "push";
      this.unit.freeNames.set(name, free);
      this.#code.binding(access, { kind: "binding", name });
    }
  }

  #message({ selector, args, start }: Message, toSuper: boolean): void {
    if (args.length > MAX_ARGUMENTS) {
      throw this.unit.source.error(`A message can have at most ${MAX_ARGUMENTS} arguments`, start);
    }
    for (const arg of args) this.#emit(arg, true);
    this.#line(start);
    if (toSuper) this.#code.sendSuper(selector, args.length, this.#scopeOf(this.body).outer !== undefined);
    else this.#code.send(selector, args.length);
    this.unit.sentSelectors.add(selector);
  }

  #send(node: SendNode, forValue: boolean): void {
    const control = controlOf(node);
    if (!control) {
      const { head, sends } = chainOf(node);
      this.#emit(head, true);
      for (const send of sends) this.#message(send, isSuper(send.receiver));
      if (!forValue) this.#code.pop();
    } else if (control.kind === "conditional") this.#conditional(control, forValue);
    else if (control.kind === "nilTest") this.#nilTest(control, forValue);
    else if (control.kind === "loop") this.#loop(control, forValue);
    else this.#count(control, node.start, forValue);
  }

  #cascade({ receiver, messages }: CascadeNode): void {
    this.#emit(receiver, true);
    for (const message of messages) {
      const isLast = message === messages.at(-1);
      if (!isLast) this.#code.duplicate();
      this.#message(message, isSuper(receiver));
      if (!isLast) this.#code.pop();
    }
  }

  #brace({ elements }: BraceNode): void {
    if (elements.length <= MAX_STACKED_ELEMENTS) {
      for (const element of elements) this.#emit(element, true);
      if (elements.length > 0) this.#code.popIntoNewArray(elements.length);
      else this.#code.pushNewArray(0);
      return;
    }
    // `{} class new: n` does not depend on what the name Array means here.
    this.#code.pushNewArray(0);
    this.#code.send("class", 0);
    this.#code.pushInteger(elements.length);
    this.#code.send("new:", 1);
    for (const [index, element] of elements.entries()) {
      this.#code.duplicate();
      this.#code.pushInteger(index + 1);
      this.#emit(element, true);
      this.#code.send("at:put:", 2);
      this.#code.pop();
    }
  }

  #closure(block: BlockNode): void {
    const copied = copiedValues(this.#scopeOf(block).frame);
    for (const holder of copied) this.#code.temporary("push", this.#layout.slotOf(holder));
    this.#code.pushClosure({ kind: "block", code: new Generator(this.unit, block).#block() }, copied.length);
  }

  /** Runs `emit` with the block's temporaries in scope. */
  #within(block: BlockNode, emit: () => void): void {
    const { used } = this.#layout;
    this.#layout.open(this.#scopeOf(block), true);
    emit();
    this.#layout.used = used;
  }

  #inline(block: BlockNode, forValue: boolean): void {
    this.#within(block, () => this.#statements(block.statements, forValue));
  }

  /** Jumps to `target` if the test answers `sense`. `and:` and `or:` jump there directly, making no boolean. */
  #branch(test: Statement, sense: boolean, target: Label): void {
    // Cog's JIT folds a constant test itself, and can crash on a loop in the code that this leaves dead.
    if (test.kind === "literal" && test.literal.kind === "constant" && test.literal.value !== null) {
      if (test.literal.value === sense) this.#code.jump(target);
      return;
    }
    const control = test.kind === "send" ? controlOf(test) : undefined;
    if (control?.kind === "conditional" && typeof control.otherwise === "boolean") {
      const undecided = new Label();
      this.#branch(control.test, control.otherwise, control.otherwise === sense ? target : undecided);
      this.#branchOnBlock(control.taken, sense, target);
      this.#code.place(undecided);
      return;
    }
    this.#emit(test, true);
    this.#line(test.start);
    this.#code.jumpIf(sense, target);
  }

  #branchOnBlock(block: BlockNode, sense: boolean, target: Label): void {
    const nil: Expression = { kind: "literal", literal: { kind: "constant", value: null }, start: block.start };
    this.#within(block, () => {
      this.#statements(block.statements.slice(0, -1), false);
      this.#branch(block.statements.at(-1) ?? nil, sense, target);
    });
  }

  /** Ends the first of two branches and emits the second, which starts at `label`. */
  #otherwise(label: Label, emit: () => void): void {
    const end = new Label();
    this.#code.jump(end);
    this.#code.place(label);
    emit();
    this.#code.place(end);
  }

  #conditional({ test, sense, taken, otherwise }: Conditional, forValue: boolean): void {
    const skip = new Label();
    this.#branch(test, !sense, skip);
    this.#inline(taken, forValue);
    if (otherwise && otherwise !== true) this.#otherwise(skip, () => this.#inline(otherwise, forValue));
    else if (forValue) this.#otherwise(skip, () => this.#code.pushConstant(otherwise));
    else this.#code.place(skip);
  }

  #nilTest({ subject, whenNil, whenNotNil }: NilTest, forValue: boolean): void {
    const { used } = this.#layout;
    const skip = new Label();
    // With one branch missing, the subject is the answer when the other is not taken.
    const keepsSubject = forValue && !(whenNil && whenNotNil);
    this.#emit(subject, true);
    if (whenNotNil?.parameters.length) {
      this.#code.temporary("store", this.#layout.take(this.#scopeOf(whenNotNil).variables[0]));
    }
    if (keepsSubject) this.#code.duplicate();
    this.#code.pushConstant(null);
    this.#code.send("==", 1);
    this.#code.jumpIf(whenNotNil !== undefined, skip);
    if (keepsSubject) this.#code.pop();
    this.#inline((whenNotNil ?? whenNil) as BlockNode, forValue);
    this.#layout.used = used;
    if (whenNil && whenNotNil) this.#otherwise(skip, () => this.#inline(whenNil, forValue));
    else this.#code.place(skip);
  }

  #loop({ test, sense, body }: Loop, forValue: boolean): void {
    const head = this.#code.place(new Label());
    const exit = new Label();
    if (test) this.#branchOnBlock(test, !sense, exit);
    if (body) this.#inline(body, false);
    this.#code.jump(head);
    this.#code.place(exit);
    if (forValue) this.#code.pushConstant(null);
  }

  #count({ from, to, step, isDescending, body }: Count, start: number, forValue: boolean): void {
    const { used } = this.#layout;
    this.#emit(from, true);
    const counter = this.#layout.take(this.#scopeOf(body).variables[0]);
    this.#code.temporary(forValue ? "store" : "popInto", counter);
    const isFixed = to.kind === "literal" || (to.kind === "variable" && this.unit.variables.get(to)?.isArgument);
    const limit = isFixed ? undefined : this.#layout.take();
    if (limit !== undefined) {
      this.#emit(to, true);
      this.#code.temporary("popInto", limit);
    }

    const head = this.#code.place(new Label());
    const exit = new Label();
    this.#line(start);
    this.#code.temporary("push", counter);
    if (limit === undefined) this.#emit(to, true);
    else this.#code.temporary("push", limit);
    this.#code.send(isDescending ? ">=" : "<=", 1);
    this.#code.jumpIf(false, exit);
    this.#inline(body, false);
    this.#line(start);
    this.#code.temporary("push", counter);
    this.#code.pushLiteral(step);
    this.#code.send("+", 1);
    this.#code.temporary("popInto", counter);
    this.#code.jump(head);
    this.#code.place(exit);
    this.#layout.used = used;
  }
}
