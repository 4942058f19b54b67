// A VM's way to its network, which it may not have been granted.

import type { Network } from "../../platform/network.js";
import type { PrimitiveCall } from "../../vm/plugin.js";
import type { Vm } from "../../vm/vm.js";

export class NetworkAccess {
  private loaded: Network | undefined;
  private isRenounced = false;

  constructor(private readonly vm: Vm) {}

  get isGranted(): boolean {
    return this.vm.platform.network !== undefined && !this.isRenounced;
  }

  /** For good. Sockets that are open stay so. */
  renounce(): void {
    this.isRenounced = true;
  }

  /** Waits for the network's code the first time, which uses up the primitive's one wait. */
  load(call: PrimitiveCall): Network {
    if (!this.isGranted) call.fail();
    this.loaded ??= call.awaited(() => this.vm.platform.network?.());
    return this.loaded ?? call.fail();
  }

  /** Fails unless the network has been loaded. */
  current(call: PrimitiveCall): Network {
    return (this.isGranted && this.loaded) || call.fail();
  }
}
