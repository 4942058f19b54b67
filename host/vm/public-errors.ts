// The errors that the package's users can tell apart with `instanceof`.

export { CallUnwound, ImageLoadError, ImageQuit, SmalltalkError, TimeoutError, VmFault, WouldWait } from "./errors.js";
