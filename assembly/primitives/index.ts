// Every family of primitives and every computing plugin enters the table here.

export function definePrimitives(): void {}
