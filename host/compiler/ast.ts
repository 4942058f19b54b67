// The syntax tree. It is plain data; `start` is the offset in the source that errors and stack frames point at.

export type NumberLiteral =
  | { kind: "integer"; value: bigint }
  | { kind: "float"; value: number }
  /** In lowest terms, with a positive denominator; so is a scaled decimal. */
  | { kind: "fraction"; numerator: bigint; denominator: bigint }
  | { kind: "scaled"; numerator: bigint; denominator: bigint; scale: number };

export type Literal =
  | NumberLiteral
  | { kind: "constant"; value: null | boolean }
  | { kind: "character"; value: number }
  | { kind: "string"; value: string }
  | { kind: "symbol"; value: string }
  | { kind: "bytes"; value: Uint8Array }
  | { kind: "array"; value: Literal[] };

export interface LiteralNode {
  kind: "literal";
  literal: Literal;
  start: number;
}

/** A use or a declaration of a name, which may be `self`, `super` or `thisContext`. */
export interface VariableNode {
  kind: "variable";
  name: string;
  start: number;
}

export interface AssignmentNode {
  kind: "assignment";
  variable: VariableNode;
  value: Expression;
  start: number;
  /** The text of the value runs from here to `end`. */
  valueStart: number;
  end: number;
}

/** A selector and its arguments; `start` is where the selector starts. */
export interface Message {
  selector: string;
  args: Expression[];
  start: number;
}

export interface SendNode extends Message {
  kind: "send";
  receiver: Expression;
}

export interface CascadeNode {
  kind: "cascade";
  receiver: Expression;
  messages: Message[];
  start: number;
}

export interface BraceNode {
  kind: "brace";
  elements: Statement[];
  start: number;
}

export interface ReturnNode {
  kind: "return";
  value: Expression;
  start: number;
}

/** What methods and blocks have in common. */
export interface Body {
  parameters: VariableNode[];
  temporaries: VariableNode[];
  statements: Statement[];
  start: number;
}

export interface BlockNode extends Body {
  kind: "block";
}

/** A bare name among the arguments, as in `<primitive: 60 error: code>`, is read as a symbol. */
export interface Pragma {
  selector: string;
  args: Literal[];
  start: number;
}

export interface MethodNode extends Body {
  kind: "method";
  selector: string;
  pragmas: Pragma[];
}

export type Expression = LiteralNode | VariableNode | AssignmentNode | SendNode | CascadeNode | BraceNode | BlockNode;
export type Statement = Expression | ReturnNode;
