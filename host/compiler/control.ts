// Recognises the control messages that become jumps. A message qualifies only when its blocks are written in
// place with the right number of arguments; otherwise it is an ordinary send.

import type { BlockNode, Expression, NumberLiteral, SendNode } from "./ast.js";

/** `ifTrue:ifFalse:` and its kin, `and:` and `or:`. Runs `taken` if the test answers `sense`. */
export interface Conditional {
  kind: "conditional";
  test: Expression;
  sense: boolean;
  taken: BlockNode;
  /** The other branch, or the value that stands for it. */
  otherwise: BlockNode | boolean | null;
}

export interface NilTest {
  kind: "nilTest";
  subject: Expression;
  whenNil?: BlockNode;
  whenNotNil?: BlockNode;
}

/** `whileTrue:` and its kin; `repeat` has no test. */
export interface Loop {
  kind: "loop";
  test?: BlockNode;
  sense: boolean;
  body?: BlockNode;
}

export interface Count {
  kind: "count";
  from: Expression;
  to: Expression;
  step: NumberLiteral;
  isDescending: boolean;
  body: BlockNode;
}

export type Control = Conditional | NilTest | Loop | Count;

const ONE: Expression = { kind: "literal", literal: { kind: "integer", value: 1n }, start: 0 };

function isBlock(node: Expression, fewest = 0, most = fewest): node is BlockNode {
  return node.kind === "block" && node.parameters.length >= fewest && node.parameters.length <= most;
}

function conditional(
  test: Expression,
  sense: boolean,
  taken: Expression,
  otherwise: Expression | boolean | null,
): Control | undefined {
  if (!isBlock(taken) || (otherwise && otherwise !== true && !isBlock(otherwise))) return undefined;
  return { kind: "conditional", test, sense, taken, otherwise };
}

function nilTest(subject: Expression, whenNil?: Expression, whenNotNil?: Expression): Control | undefined {
  if ((whenNil && !isBlock(whenNil)) || (whenNotNil && !isBlock(whenNotNil, 0, 1))) return undefined;
  return { kind: "nilTest", subject, whenNil, whenNotNil };
}

function loop(sense: boolean, test?: Expression, body?: Expression): Control | undefined {
  if ((test && !isBlock(test)) || (body && !isBlock(body))) return undefined;
  return { kind: "loop", test, sense, body };
}

function count(from: Expression, to: Expression, by: Expression, body: Expression): Control | undefined {
  if (by.kind !== "literal" || !isBlock(body, 1)) return undefined;
  const step = by.literal;
  if ((step.kind !== "integer" && step.kind !== "float") || Number(step.value) === 0) return undefined;
  return { kind: "count", from, to, step, isDescending: step.value < 0, body };
}

export function isSuper(node: Expression): boolean {
  return node.kind === "variable" && node.name === "super";
}

export function controlOf({ receiver, selector, args }: SendNode): Control | undefined {
  if (isSuper(receiver)) return undefined;
  switch (selector) {
    case "ifTrue:":
    case "ifFalse:":
      return conditional(receiver, selector === "ifTrue:", args[0], null);
    case "ifTrue:ifFalse:":
    case "ifFalse:ifTrue:":
      return conditional(receiver, selector === "ifTrue:ifFalse:", args[0], args[1]);
    case "and:":
      return conditional(receiver, true, args[0], false);
    case "or:":
      return conditional(receiver, false, args[0], true);
    case "ifNil:":
    case "ifNil:ifNotNil:":
      return nilTest(receiver, args[0], args[1]);
    case "ifNotNil:":
    case "ifNotNil:ifNil:":
      return nilTest(receiver, args[1], args[0]);
    case "whileTrue":
    case "whileTrue:":
      return loop(true, receiver, args[0]);
    case "whileFalse":
    case "whileFalse:":
      return loop(false, receiver, args[0]);
    case "repeat":
      return loop(true, undefined, receiver);
    case "to:do:":
      return count(receiver, args[0], ONE, args[1]);
    case "to:by:do:":
      return count(receiver, args[0], args[1], args[2]);
    default:
      return undefined;
  }
}

/**
 * Unrolls `a b + c d` into its innermost receiver and the ordinary sends on top of it, innermost first.
 * Passes walk these in a loop, because a chain may be far longer than the JavaScript stack is deep.
 */
export function chainOf(outermost: SendNode): { head: Expression; sends: SendNode[] } {
  const sends = [outermost];
  let head = outermost.receiver;
  while (head.kind === "send" && !controlOf(head)) {
    sends.push(head);
    head = head.receiver;
  }
  return { head, sends: sends.reverse() };
}
