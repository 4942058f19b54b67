// The script of the optimizer's worker.

import { type Job, runJob } from "../jit/jobs.js";

self.onmessage = ({ data }: MessageEvent<Job>) => {
  const reply = runJob(data);
  self.postMessage(reply, { transfer: [reply.buffer] });
};
