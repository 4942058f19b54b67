// Boots images through the public API. They read their own files, and whatever they write stays in memory.

import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { type BootOptions, boot, type Smalltalk } from "../../host/index.js";
import { describeImage } from "../support/images.js";

/** The built-in image, one with closures and exceptions, and a classic one with neither. */
const FAMILIES = ["builtIn", "cuis5", "mini"] as const;

/** A suite that shares one VM for each image. The VM can be used once the tests run. */
export function describeFamilies(suite: (st: Smalltalk, name: string) => void, names: readonly string[] = FAMILIES) {
  for (const name of names) {
    describeImage(name, (image) => {
      const st = {} as Smalltalk;
      beforeAll(async () => void Object.assign(st, await boot({ image })));
      afterAll(() => st.dispose());
      suite(st, name);
    });
  }
}

export async function booted(options?: BootOptions) {
  const st = await boot(options);
  onTestFinished(() => st.dispose());
  return st;
}

export function thrownBy(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

/** Collects JavaScript's garbage, and lets its finalizers run, until the condition holds. */
export async function collectsUntil(holds: () => boolean, attempts = 100) {
  for (let attempt = 0; attempt < attempts; attempt++) {
    await sleep(1);
    gc();
    await sleep(1);
    if (holds()) return true;
  }
  return false;
}

/** A class that the oldest image can file in too. */
export function classSource(name: string, superclass: string, ...methods: string[]) {
  const definition = `${superclass} subclass: #${name} instanceVariableNames: '' classVariableNames: '' poolDictionaries: '' category: 'Tests'!`;
  return [definition, ...methods.map((each) => `!${name} methodsFor: 'tests'!\n${each}! !`)].join("\n");
}
