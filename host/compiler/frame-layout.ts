// Gives the variables of one method or block their slots, and emits the code that reaches them.
// Slots hold, in order: arguments, copied values, temporaries, then those of the inlined blocks that are open.

import type { Access, Assembler } from "./assembler.js";
import type { Frame, Scope, Variable } from "./scopes.js";

const MAX_VECTOR_SIZE = 127;

/** What a slot holds: a variable, or the vector of a scope's shared variables. */
export type Holder = Variable | Scope;

function holderOf(variable: Variable): Holder {
  return variable.isShared ? variable.scope : variable;
}

function sharedVariables(scope: Scope): Variable[] {
  return scope.variables.filter((variable) => variable.isShared);
}

/** What a closure takes along from the frame that makes it. */
export function copiedValues(frame: Frame): Holder[] {
  return [...new Set([...frame.captured].map(holderOf))];
}

export class FrameLayout {
  /** The most slots that were ever in use together. */
  size = 0;
  /** Set it back to free the slots that were taken since. */
  used = 0;
  readonly #slots = new Map<Holder, number>();

  constructor(
    private readonly code: Assembler,
    private readonly tooLarge: (reason: string) => Error,
  ) {}

  take(holder?: Holder): number {
    if (holder) this.#slots.set(holder, this.used);
    this.size = Math.max(this.size, this.used + 1);
    return this.used++;
  }

  slotOf(holder: Holder): number {
    const slot = this.#slots.get(holder);
    if (slot === undefined) throw new Error("Scope analysis missed a variable");
    return slot;
  }

  /**
   * Makes room for a scope's temporaries. A block's slots may hold something from before: an inlined block reuses
   * them, and SqueakJS does not clear them when it calls a block.
   */
  open(scope: Scope, isBlock: boolean): void {
    if (scope.variables.length === 0) return;
    for (const variable of scope.variables) {
      if (variable.isArgument || variable.isShared) continue;
      const slot = this.take(variable);
      if (isBlock && variable.needsNil) {
        this.code.pushConstant(null);
        this.code.temporary("popInto", slot);
      }
    }
    const { length } = sharedVariables(scope);
    if (length > MAX_VECTOR_SIZE) throw this.tooLarge("too many temporaries");
    if (length === 0) return;
    this.code.pushNewArray(length);
    this.code.temporary("popInto", this.take(scope));
  }

  access(access: Access, variable: Variable): void {
    const slot = this.slotOf(holderOf(variable));
    if (variable.isShared) this.code.vectorElement(access, sharedVariables(variable.scope).indexOf(variable), slot);
    else this.code.temporary(access, slot);
  }
}
