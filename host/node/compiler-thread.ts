// The optimizer's thread in Node.

import { getPriority, setPriority } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type MessagePort, workerData } from "node:worker_threads";
import { hasSpareCores, type Job, runJob } from "../jit/jobs.js";

/**
 * V8 spends twice as long optimizing the optimizer as that spends on its first thousand methods. Without spare cores
 * the VM pays for it, so each of V8's compilers waits for this many milliseconds of jobs.
 */
const WAITS = hasSpareCores() ? [] : Object.entries({ maglev: 500, opt: 5000 });
/** Low enough to give way to the VM, and not to starve on a machine that others keep busy. */
const NICENESS = 5;

// Only on Linux is a priority one thread's. Raising it again would need privileges.
if (process.platform === "linux" && !hasSpareCores()) setPriority(Math.max(getPriority(), NICENESS));

let milliseconds = 0;
const port: MessagePort = workerData;
port.on("message", (job: Job) => {
  // A flag is the whole process's, so it holds only during a job.
  const waiting = WAITS.filter(([, wait]) => milliseconds < wait);
  for (const [compiler] of waiting) setFlagsFromString(`--no-${compiler}`);
  try {
    const reply = runJob(job);
    milliseconds += reply.milliseconds;
    port.postMessage(reply, [reply.buffer]);
  } finally {
    for (const [compiler] of waiting) setFlagsFromString(`--${compiler}`);
  }
});
