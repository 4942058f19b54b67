// Runs images inside the test's process. An image reads its own files, and whatever it writes stays in memory.

import { onTestFinished } from "vitest";
import { Session } from "../../host/dialects/session.js";
import { realFiles } from "../../host/node/files.js";
import { nodePlatform } from "../../host/node/platform.js";
import { locateImage } from "../../host/platform/image-file.js";
import type { Platform } from "../../host/platform/platform.js";
import type { VmOptions } from "../../host/vm/vm.js";

export const JIT_MODES = ["off", "on", "eager"] as const;

export type TestOptions = Partial<Omit<VmOptions, "platform">> & { platform?: Partial<Platform> };

/** Loaded, but not run yet. `output` collects what the image writes. It is disposed of when the test ends. */
export async function openImage(path: string, options: TestOptions = {}) {
  const { files, path: imagePath } = await locateImage(options.platform?.files ?? realFiles, path, {
    isSandboxed: true,
  });
  const output = { stdout: "", stderr: "" };
  const collecting = (name: keyof typeof output) => {
    const decoder = new TextDecoder();
    return {
      write(bytes: Uint8Array) {
        output[name] += decoder.decode(bytes, { stream: true });
      },
    };
  };
  const streams = { stdin: undefined, stdout: collecting("stdout"), stderr: collecting("stderr") };
  const platform = { ...nodePlatform, files, network: undefined, environment: {}, ...streams, ...options.platform };
  const session = await Session.open({ imagePath, ...options, platform });
  onTestFinished(() => session.vm.dispose());
  return Object.assign(session, { output });
}

/** The same, once its start-up is over. */
export async function startImage(path: string, options?: TestOptions) {
  const session = await openImage(path, options);
  await session.startUp();
  return session;
}

/** Runs an image with these arguments until it quits. */
export async function runImage(path: string, args: string[], options?: TestOptions) {
  const { vm, output } = await openImage(path, { ...options, args });
  const ending = await vm.loop.runUntil(() => false).catch((error) => error);
  if (ending.name !== "ImageQuit") throw ending;
  return { ...output, exitCode: ending.exitCode };
}
