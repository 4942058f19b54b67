import { expect, test } from "vitest";
import { examplesIn, linesPrintedBy, ROOT } from "./examples.js";

const examples = ["README.md", "docs/api.md"].flatMap((page) =>
  examplesIn(page).map((example, index) => ({ ...example, name: `${page}, example ${index + 1}` })),
);

test.each(examples)("$name prints what its comments say", ({ source, lines }) => {
  expect(linesPrintedBy(source, ROOT)).toEqual(lines);
});
