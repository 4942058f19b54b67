// What a source file holds, whatever its format. Method sources and statements are not parsed here, so that an
// image with a compiler of its own can be the judge of them.

import type { Place } from "../source.js";

export interface ClassDefinition extends Place {
  kind: "class";
  name: string;
  /** `null` for a root class. */
  superclass: string | null;
  /** Tonel's name for the layout, such as `variable` or `bytes`. Without one, it is the superclass's. */
  type: string | undefined;
  instanceVariables: string[];
  classVariables: string[];
  classInstanceVariables: string[];
  pools: string[];
  category: string;
  comment: string | undefined;
  isTrait: boolean;
  /** The trait composition, as written. */
  traits: string | undefined;
}

/** Its place is that of the first character of `source`, which starts with the message pattern. */
export interface MethodDefinition extends Place {
  kind: "method";
  className: string;
  isClassSide: boolean;
  category: string;
  source: string;
}

export interface CommentDefinition extends Place {
  kind: "comment";
  className: string;
  text: string;
}

/** Statements to evaluate. Chunk files define their classes this way. */
export interface DoIt extends Place {
  kind: "doIt";
  source: string;
}

export type Definition = ClassDefinition | MethodDefinition | CommentDefinition | DoIt;

export const DEFAULT_CATEGORY = "as yet unclassified";
