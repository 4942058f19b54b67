// Everything that the core asks of the host, as the wasm import module "imports".

/** Throws. The reason is a `Fault`. */
export declare function fault(reason: i32): void;

/** Microseconds since 1901 in UTC, as a clock that never steps back. */
export declare function clock(): f64;

/** Whether a time limit has passed, so that a long primitive should give up. */
export declare function timeIsUp(): bool;

/** Reports an `Activity` that began at `start` on the clock and has just ended. */
export declare function activityEnded(activity: i32, start: f64): void;

/**
 * The host's id for a primitive that the core lacks, or 0. For a named primitive the index is 117 and
 * the addresses are those of two byte objects, the module being nil where the method names none.
 */
export declare function findHostPrimitive(index: u32, module: usize, name: usize): u32;

/**
 * Runs a host primitive on the receiver and arguments in the slots at `frame`. The host leaves an oop or
 * an `Answer` in the slot at `answer`, and for a failure may first call the export `fail`.
 */
export declare function callHostPrimitive(id: u32, frame: usize, argumentCount: u32, answer: usize): void;

/** Tells the optimizer of a `JitEvent`. */
export declare function jitEvent(event: i32, subject: usize, detail: usize): void;

/** Hands over the sample that the host asked for: `depth` entries, innermost first. See `SampleField`. */
export declare function sampleTaken(entries: usize, depth: u32): void;

/** Writes the settled heap to the image's file. Answers whether it could. */
export declare function saveSnapshot(canWait: bool): i32;
