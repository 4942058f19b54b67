// Each line of a table is the answer that another VM gave, a tab, and an expression. Each runs in a fresh image.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { JIT_MODES, startImage } from "../support/sessions.js";

const collapsed = (text) => text.replace(/\s+/g, " ").trim();

for (const name of ["scratch", "mini", "cuis5"] as const) {
  const lines = readFileSync(new URL(`${name}.tsv`, import.meta.url), "utf8").split("\n");
  const cases = lines.filter((line) => line !== "" && !line.startsWith("--")).map((line) => line.split("\t"));
  describeImage(name, (path) => {
    describe.each(JIT_MODES)("--jit=%s", (jit) => {
      for (const [answer, source] of cases) {
        test(source, async () => {
          const session = await startImage(path, { jit, timeout: 60_000 });
          expect(collapsed(await session.print(source))).toBe(collapsed(answer));
        });
      }
    });
  });
}
