// The remembered set: the old objects that may point to young ones. Each has REMEMBERED_BIT. When the
// list is full only the bit is set, and the scavenger finds such objects by walking old space.

import { REMEMBERED_BIT, REMEMBERED_END, REMEMBERED_START } from "./layout";

export let rememberedTop: usize = REMEMBERED_START;

export function remember(object: usize): void {
  store<u32>(object, load<u32>(object) | REMEMBERED_BIT);
  if (rememberedSetOverflowed()) return;
  store<u32>(rememberedTop, object);
  rememberedTop += 4;
}

export function rememberedSetOverflowed(): bool {
  return rememberedTop === (REMEMBERED_END as usize);
}

export function emptyRememberedSet(): void {
  rememberedTop = REMEMBERED_START;
}
