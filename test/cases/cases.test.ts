// Each line of a table is the answer that another VM gave, a tab, and an expression. The cases do not depend on
// each other, so one run of an image takes them all, and later ones meet the code that earlier ones left.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { JIT_MODES, startImage } from "../support/sessions.js";

const collapsed = (text) => text.replace(/\s+/g, " ").trim();

for (const name of ["scratch", "mini", "cuis5"] as const) {
  const lines = readFileSync(new URL(`${name}.tsv`, import.meta.url), "utf8").split("\n");
  const cases = lines.filter((line) => line !== "" && !line.startsWith("--")).map((line) => line.split("\t"));
  describeImage(name, (path) => {
    test.each(JIT_MODES)(`${cases.length} cases with --jit=%s`, { timeout: 300_000 }, async (jit) => {
      const session = await startImage(path, { jit, timeout: 60_000 });
      for (const [answer, source] of cases) {
        expect.soft(collapsed(await session.print(source).catch(String)), source).toBe(collapsed(answer));
      }
    });
  });
}
