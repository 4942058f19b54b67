// The benchmark's workloads, which check their own answers, as a broad exercise for a VM.

import { expect } from "vitest";
import { ownWorkloads, smalltalkSource } from "../../bench/suite.js";

/** Answers their class names. */
export function loadWorkloads(session) {
  const workloads = ownWorkloads().filter(({ group, name }) => group === "library" && name !== "drawing");
  const texts = [smalltalkSource("runner"), smalltalkSource("scaling"), ...workloads.flatMap((each) => each.sources)];
  for (const text of texts) session.fileIn([{ file: "workload.st", text }]);
  return workloads.map((each) => each.className);
}

export async function runWorkload(session, className) {
  const source = `| it | it := ${className} new. it isAvailable not or: [it setUp. it run = it expected]`;
  expect(await session.print(source), className).toBe("true");
}
