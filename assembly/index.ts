// The exports of the core.

import { definePrimitives } from "./primitives/index";

definePrimitives();

export { fail, failWithSystemError } from "./primitives/call";
