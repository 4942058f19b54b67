// The test suites of other people's images, and how each is run. Every run has a copy of its image.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { COMMAND, wasmtalk } from "../support/command.js";
import { readCuisReport, readTestReport, type Tally } from "./reports.js";

export type Jit = "on" | "off" | "eager";

export interface Suite {
  image: string;
  name: string;
  /** The folder is empty, and the suite's own. */
  run(folder: string, jit: Jit): Tally;
}

const MOST_MILLISECONDS = 2 * 3600_000;
/** Cuis's decompiler tests go through every method of the image. */
const SECONDS_FOR_A_TEST = "900";

/** These would reach beyond loopback: they fetch public pages, look up names, use the public address, or broadcast. */
export const NOT_RUN: Record<string, string[]> = {
  NetNameResolverTest: ["testLocalHostAddress", "testLocalHostName"],
  SocketTest: ["testPeerName", "testSocketReuse", "testUDP"],
  SqueakSSLTest: ["testFaceBookAPI", "testGooglePopStream", "testYahooOpenID"],
  WebClientServerTest: ["testListenOnInterface"],
};

const CUIS_PACKAGES = ["Network", "WebClient", "Compression", "Immutability"];

function runTests(image: string, jit: Jit, preparation?: string, pattern = ""): Tally {
  const cwd = dirname(image);
  const script = join(cwd, "preparation.st");
  writeFileSync(script, `${preparation ?? "nil"}!`);
  const options = [`--jit=${jit}`, "--image", image, "--test-timeout", SECONDS_FOR_A_TEST, "--load", script];
  const { stdout, stderr } = wasmtalk(["test", ...options, pattern], { cwd, timeout: MOST_MILLISECONDS });
  return readTestReport(stdout, stderr);
}

/** Cuis searches the folder above its own for packages. */
function nestedCopy(source: string, folder: string): string {
  const copy = join(folder, "copy");
  mkdirSync(copy);
  const isLeftOut = (path: string) => [".git", "CuisVM.app", "PreviousUpdates"].includes(basename(path));
  cpSync(source, copy, { recursive: true, dereference: true, filter: (path) => !isLeftOut(path) });
  return copy;
}

export function corpusSuite(image: string, path: string, feature?: string): Suite {
  return {
    image,
    name: feature ?? "its own tests",
    run(folder, jit) {
      const copy = join(nestedCopy(dirname(path), folder), basename(path));
      return runTests(copy, jit, feature && `Feature require: '${feature}'`);
    },
  };
}

function cuisImageIn(checkout: string): string {
  const images = readdirSync(join(checkout, "CuisImage")).filter((name) => /^Cuis[\d.]+-\d+\.image$/.test(name));
  if (images.length !== 1) throw new Error(`${checkout}/CuisImage must hold one image, named as Cuis names them`);
  return join(checkout, "CuisImage", images[0]);
}

function runCuisScript(checkout: string, jit: Jit): Tally {
  const { stdout, stderr } = spawnSync("bash", [".ContinuousIntegrationScripts/runTests.sh"], {
    cwd: checkout,
    env: { ...process.env, CUIS_VM_PATH: COMMAND, CUIS_VM_ARGUMENTS: `-vm-display-null --jit=${jit}` },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: MOST_MILLISECONDS,
  });
  return readCuisReport(stdout, stderr);
}

function packagePreparation(name: string): string {
  const removals = Object.entries(NOT_RUN).flatMap(([className, selectors]) =>
    selectors.map((each) => `Smalltalk at: #${className} ifPresent: [:class | class removeSelector: #${each}]`),
  );
  return [`Feature require: 'Tests-${name}'`, ...removals].join(".\n");
}

/** WebClient would write its own sample here, whose key of 1,024 bits OpenSSL refuses, on Cog too. */
function writeCertificate(folder: string): void {
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -keyout -";
  writeFileSync(join(folder, "SqueakSSLCert.pem"), execFileSync("openssl", request.split(" "), { stdio: "pipe" }));
}

/** The suites of a checkout of Cuis-Smalltalk-Dev. */
export function cuisSuites(checkout: string): Suite[] {
  const path = cuisImageIn(checkout);
  const bits = /word size\s+(\d+)/.exec(wasmtalk(["info", path]).stdout)?.[1];
  if (bits === undefined) throw new Error(`${path} cannot be loaded`);
  const image = `${basename(path, ".image").replace("Cuis", "Cuis ")}, ${bits} bits`;
  const packages = CUIS_PACKAGES.map((name): Suite => {
    const run: Suite["run"] = (folder, jit) => {
      const copy = cuisImageIn(nestedCopy(checkout, folder));
      writeCertificate(dirname(copy));
      return runTests(copy, jit, packagePreparation(name), `Tests-${name}`);
    };
    return { image, name: `Tests-${name}`, run };
  });
  const run: Suite["run"] = (folder, jit) => runCuisScript(nestedCopy(checkout, folder), jit);
  return [{ image, name: "BaseImageTests", run }, ...packages];
}
