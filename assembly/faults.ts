import { fault } from "./imports";
import { Fault } from "./status";

export { Fault };

/** Ends the VM for good: the host throws. */
export function stop(reason: Fault): void {
  fault(reason);
  unreachable();
}
