// For work on image/: writes an image even if some methods have faults, and lists those.

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { bootstrapImage } from "./image.js";

const USAGE = "usage: tsx host/build/image-command.ts OUT.image [--tests] [--unimplemented] [PACKAGE-FOLDER...]";

try {
  const options = { tests: { type: "boolean" }, unimplemented: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [output, ...packages] = positionals;
  if (!output?.endsWith(".image")) throw new Error(USAGE);
  const { image, problems, unimplemented } = bootstrapImage({ withTests: values.tests, packages });
  writeFileSync(output, image);
  for (const problem of problems) console.error(problem.message);
  for (const [selector, senders] of values.unimplemented ? unimplemented : []) {
    console.error(`#${selector} is not implemented, but sent by ${senders.join(", ")}`);
  }
  console.log(`${output}: ${image.length} bytes, ${problems.length} problems`);
  process.exitCode = problems.length > 0 ? 1 : 0;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
