// The optimizer's thread in Node.

import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type MessagePort, workerData } from "node:worker_threads";
import { type Job, runJob } from "../jit/jobs.js";

// V8 spends twice as long optimizing the optimizer as that spends on its first thousand methods. Without spare
// cores the VM pays for it, so V8 is told to wait. The flag is the whole process's, so it holds only during a job.
const SPARE_CORES_FROM = 4;
let millisecondsToWait = availableParallelism() < SPARE_CORES_FROM ? 5000 : 0;

const port: MessagePort = workerData;
port.on("message", (job: Job) => {
  const waits = millisecondsToWait > 0;
  if (waits) setFlagsFromString("--no-opt");
  try {
    const reply = runJob(job);
    millisecondsToWait -= reply.milliseconds;
    port.postMessage(reply, [reply.buffer]);
  } finally {
    if (waits) setFlagsFromString("--opt");
  }
});
