// Scope analysis: finds the declaration of each name and decides where each temporary lives.
//
// A closure gets a copy of every outer variable that it uses. That is only right if the variable cannot change
// afterwards, so one that can is "shared": it lives in its scope's vector, and closures copy the vector.
// An inlined block has a scope but no frame of its own. It makes a new vector each time it is entered, so each
// turn of an inlined loop has fresh variables, just as if the block had been called.

import type { AssignmentNode, Body, MethodNode, SendNode, Statement, VariableNode } from "./ast.js";
import { type Control, chainOf, controlOf } from "./control.js";
import type { Source } from "./source.js";

/** A context holds 56 values. Temporaries of one scope beyond this many go to its vector, to leave room. */
const MAX_DIRECT_TEMPORARIES = 24;

export interface Variable {
  name: string;
  scope: Scope;
  isArgument: boolean;
  isShared: boolean;
  /** False if it is certain to be assigned before it is read. */
  needsNil: boolean;
  isUsed: boolean;
  isCaptured: boolean;
  /** The outermost inlined loop within the variable's scope that was last seen to assign it. */
  assigningLoop: Control | undefined;
}

/** A method or a block that is not inlined. */
export interface Frame {
  outer: Frame | undefined;
  /** The variables of outer frames that this one, or one inside it, uses. */
  captured: Set<Variable>;
}

export interface Scope {
  outer: Scope | undefined;
  frame: Frame;
  /** Arguments first. */
  variables: Variable[];
  /** How many inlined loops surround the scope. */
  loopDepth: number;
}

/** A use of a name that no method or block declares. */
export interface FreeUse {
  variable: VariableNode;
  assignment: AssignmentNode | undefined;
}

export interface Analysis {
  scopes: Map<Body, Scope>;
  /** Has no entry for instance variables, pseudo-variables and free names. */
  variables: Map<VariableNode, Variable>;
  freeUses: FreeUse[];
}

class Analyser implements Analysis {
  readonly scopes = new Map<Body, Scope>();
  readonly variables = new Map<VariableNode, Variable>();
  readonly freeUses: FreeUse[] = [];
  readonly #visible = new Map<string, Variable | undefined>();
  readonly #loops: Control[] = [];
  #scope: Scope | undefined;

  constructor(readonly source: Source) {}

  body(body: Body, isInlined: boolean): void {
    const outer = this.#scope;
    const frame = isInlined && outer ? outer.frame : { outer: outer?.frame, captured: new Set<Variable>() };
    const scope: Scope = { outer, frame, variables: [], loopDepth: this.#loops.length };
    this.scopes.set(body, scope);
    const declarations = body.parameters.concat(body.temporaries);
    const shadowed = declarations.map((node) => this.#visible.get(node.name));
    for (const node of declarations) this.#declare(node, scope, body.parameters.length);

    this.#scope = scope;
    for (const statement of body.statements) this.#visit(statement);
    this.#scope = outer;
    for (const [index, node] of declarations.entries()) this.#visible.set(node.name, shadowed[index]);
  }

  #declare({ name, start }: VariableNode, scope: Scope, argumentCount: number): void {
    if (name !== "_" && this.#visible.get(name)?.scope === scope) {
      throw this.source.error(`${name} is declared twice`, start);
    }
    const index = scope.variables.length;
    const variable: Variable = {
      name,
      scope,
      isArgument: index < argumentCount,
      isShared: index >= argumentCount + MAX_DIRECT_TEMPORARIES,
      needsNil: false,
      isUsed: false,
      isCaptured: false,
      assigningLoop: undefined,
    };
    scope.variables.push(variable);
    this.#visible.set(name, variable);
  }

  #visit(node: Statement): void {
    switch (node.kind) {
      case "variable":
        this.#use(node);
        break;
      case "assignment":
        this.#visit(node.value);
        this.#use(node.variable, node);
        break;
      case "return":
        this.#visit(node.value);
        break;
      case "send":
        this.#send(node);
        break;
      case "cascade":
        this.#visit(node.receiver);
        for (const message of node.messages) this.#visitAll(message.args);
        break;
      case "brace":
        this.#visitAll(node.elements);
        break;
      case "block":
        this.body(node, false);
        break;
    }
  }

  #visitAll(nodes: Statement[]): void {
    for (const node of nodes) this.#visit(node);
  }

  #send(node: SendNode): void {
    const control = controlOf(node);
    if (!control) {
      const { head, sends } = chainOf(node);
      this.#visit(head);
      for (const send of sends) this.#visitAll(send.args);
    } else if (control.kind === "conditional") {
      this.#visit(control.test);
      this.#inline(control.taken, control.otherwise);
    } else if (control.kind === "nilTest") {
      this.#visit(control.subject);
      this.#inline(control.whenNil, control.whenNotNil);
    } else {
      if (control.kind === "count") this.#visitAll([control.from, control.to]);
      this.#loops.push(control);
      this.#inline(control.kind === "loop" && control.test, control.body);
      this.#loops.pop();
    }
  }

  #inline(...blocks: (Body | boolean | null | undefined)[]): void {
    for (const block of blocks) if (block && block !== true) this.body(block, true);
  }

  #use(node: VariableNode, assignment?: AssignmentNode): void {
    const isAssignment = assignment !== undefined;
    const variable = this.#visible.get(node.name);
    if (!variable) {
      this.freeUses.push({ variable: node, assignment });
      return;
    }
    this.variables.set(node, variable);
    if (isAssignment && variable.isArgument) {
      throw this.source.error(`${node.name} is an argument and cannot be assigned`, node.start);
    }
    if (!variable.isUsed) variable.needsNil = !isAssignment || variable.scope !== this.#scope;
    variable.isUsed = true;

    const loop = this.#loops[variable.scope.loopDepth];
    for (let frame = this.#scope?.frame; frame && frame !== variable.scope.frame; frame = frame.outer) {
      frame.captured.add(variable);
      variable.isCaptured = true;
      // The next turn of the loop assigns it again, after this closure was made.
      if (loop && loop === variable.assigningLoop) variable.isShared = true;
    }
    if (isAssignment) {
      variable.assigningLoop = loop;
      if (variable.isCaptured) variable.isShared = true;
    }
  }
}

export function analyse(method: MethodNode, source: Source): Analysis {
  const analyser = new Analyser(source);
  analyser.body(method, false);
  return analyser;
}
