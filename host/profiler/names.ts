// Names the methods in samples. Finding a selector means searching method dictionaries, so names are kept by
// address until their methods may have moved.

import { OLD_START } from "../../assembly/memory/layout.js";
import type { Address } from "../vm/heap.js";
import { homeOf } from "../vm/stacks.js";
import type { Vm } from "../vm/vm.js";

/** Such as `[] in Integer>>factorial`: the class is the one that holds the method. */
export function methodName(vm: Vm, method: Address, receiverClassIndex: number, isBlock: boolean): string {
  const { owner, selector } = homeOf(vm, method, vm.core.classAtIndex(receiverClassIndex) >>> 0);
  return `${isBlock ? "[] in " : ""}${vm.reflection.className(owner)}>>${selector}`;
}

export class Names {
  private readonly young = new Map<number, string>();
  private readonly old = new Map<number, string>();

  of(vm: Vm, method: Address, receiverClassIndex: number, isBlock: boolean): string {
    const known = method < OLD_START ? this.young : this.old;
    const key = method + Number(isBlock);
    const name = known.get(key) ?? methodName(vm, method, receiverClassIndex, isBlock);
    known.set(key, name);
    return name;
  }

  forgetYoung(): void {
    this.young.clear();
  }

  forgetAll(): void {
    this.young.clear();
    this.old.clear();
  }
}
