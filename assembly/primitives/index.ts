// Every family of primitives and every computing plugin enters the table here.

import { defineBitBlt } from "../plugins/bitblt/index";

export function definePrimitives(): void {
  defineBitBlt();
}
