// What a primitive is. It checks its receiver and arguments, and answers an object or `fail(...)`; one
// that fails has changed nothing. No argument is a forwarder, and nothing moves while it runs.

import { Register } from "../memory/layout";
import { Oop } from "../memory/object";
import { Answer, PrimitiveError } from "../status";

export { PrimitiveError };

export type Primitive = (call: Call) => Oop;

export let primitiveError: i32 = PrimitiveError.Generic;
export let operatingSystemError: i64 = 0;

/** The receiver and the arguments, in place on the stack. */
@unmanaged
export class Call {
  receiver!: Oop;

  get argumentCount(): u32 {
    return load<u32>(Register.ArgumentCount);
  }

  /** Counted from 0. */
  argument(index: u32): Oop {
    return load<Oop>(changetype<usize>(this) + (index << 3), 8);
  }

  /** Counted back from the last argument, as the mirror forms need: the object comes first, or is the receiver. */
  fromLast(distance: u32): Oop {
    return load<Oop>(changetype<usize>(this) + ((this.argumentCount - distance) << 3));
  }
}

export function beginCall(frame: usize, count: u32): Call {
  store<u32>(Register.ArgumentCount, count);
  primitiveError = PrimitiveError.Generic;
  return changetype<Call>(frame);
}

export function fail(error: PrimitiveError): Oop {
  primitiveError = error;
  return Answer.Failed;
}

export function failWithSystemError(code: i64): Oop {
  operatingSystemError = code;
  return fail(PrimitiveError.OperatingSystem);
}
