// `--sandbox`, `files` and zips, tried from inside the image against files that it was not given.

import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { boot } from "../../host/index.js";
import { wasmtalk } from "../support/command.js";
import { IMAGES, temporaryFolder } from "../support/images.js";

const RAW = `Class { #name : #Raw, #superclass : #Object }
Raw class >> open: path writable: flag [ <primitive: 'primitiveFileOpen' module: 'FilePlugin'> ^ nil ]
Raw class >> delete: path [ <primitive: 'primitiveFileDelete' module: 'FilePlugin'> ^ nil ]
Raw class >> rename: path to: other [ <primitive: 'primitiveFileRename' module: 'FilePlugin'> ^ nil ]
Raw class >> entry: folder name: name [ <primitive: 'primitiveDirectoryEntry' module: 'FilePlugin'> ^ nil ]
Raw class >> attributes: path mask: n [ <primitive: 'primitiveFileAttributes' module: 'FileAttributesPlugin'> ^ nil ]
Raw class >> change: path mode: n [ <primitive: 'primitiveChangeMode' module: 'FileAttributesPlugin'> ^ nil ]
Raw class >> reaches: path [
  | answers |
  answers := { self open: path writable: false. self entry: '.' name: path. self attributes: path mask: 1.
    self change: path mode: 0. self rename: path to: 'taken'. self delete: path }.
  self open: path writable: true; open: path, '.new' writable: true.
  [ Smalltalk imageName: path; saveSession ] on: FileError do: [ ].
  ^ answers anySatisfy: [ :each | each notNil ] ]`;

/** A folder with an image and links that lead out of it, inside one with a secret. */
function setUp() {
  const outer = temporaryFolder();
  const [folder, secret] = [join(outer, "in"), join(outer, "secret")];
  mkdirSync(folder);
  writeFileSync(secret, "secret");
  writeFileSync(join(outer, "Shared.sources"), "shared");
  cpSync(IMAGES.builtIn, join(folder, "x.image"));
  symlinkSync(outer, join(folder, "up"));
  for (const name of ["link", "x.changes", "V1.sources"]) symlinkSync("../secret", join(folder, name));
  symlinkSync("../Shared.sources", join(folder, "V2.sources"));
  const paths = ["../secret", "none/../../secret", secret, "up/secret", "link", "x.changes", "V1.sources"];
  return {
    folder,
    // An attempt may leave a file of that name in memory, which is taken away before the next.
    attempts: paths.map((path) => `| it | it := Raw reaches: '${path}'. Raw delete: '../secret'. it`),
    expectUntouched() {
      expect(readdirSync(outer).sort()).toEqual(["Shared.sources", "in", "secret"]);
      expect(readFileSync(secret, "utf8")).toBe("secret");
    },
  };
}

describe("neither `..`, an absolute path nor a link leads out of", () => {
  test("--sandbox, which still follows a link to shared sources", () => {
    const { folder, attempts, expectUntouched } = setUp();
    writeFileSync(join(folder, "Raw.class.st"), RAW);
    const words = ["eval", "--sandbox", "--image", "x.image", "--load", "Raw.class.st"];
    const run = wasmtalk([...words, ...attempts, "Raw reaches: 'V2.sources'"], { cwd: folder });
    expect(run.stdout).toBe(`${"false\n".repeat(attempts.length)}true\n`);
    expectUntouched();
  });

  test("the folder given to boot", async () => {
    const { folder, attempts, expectUntouched } = setUp();
    writeFileSync(join(folder, "granted"), "");
    const st = await boot({ files: folder, stderr() {} });
    onTestFinished(() => st.dispose());
    st.load(RAW);
    for (const each of attempts) expect(await st.evaluateAsync(each), each).toBe(false);
    expect(await st.evaluateAsync("Raw reaches: 'granted'")).toBe(true);
    expectUntouched();
  });
});

describe("a zip is refused, and nothing is written", () => {
  const withImage = (name: string) => zipSync({ "x.image": new Uint8Array(9), [name]: new Uint8Array(9) });

  function expectRefusal(make: (path: string) => void, reason: string) {
    const folder = temporaryFolder();
    make(join(folder, "a.zip"));
    const stderr = expect.stringMatching(new RegExp(`^wasmtalk: [^\\n]*${reason}[^\\n]*\\n$`));
    expect(wasmtalk(["eval", "--image", join(folder, "a.zip"), "1"])).toEqual({ status: 2, stdout: "", stderr });
    expect(readdirSync(folder)).toEqual(["a.zip"]);
  }

  test.each(["../out", "a/../../out", "/out"])("with the path %s", (name) => {
    expectRefusal((path) => writeFileSync(path, withImage(name)), "leads out of it");
  });

  test("that says it holds more than the limit", () => {
    const zip = Buffer.from(zipSync({ "x.image": randomBytes(2 ** 21) }));
    const SIZE_IN_DIRECTORY = 24;
    zip.writeUInt32LE(2 ** 30 + 1, zip.lastIndexOf("PK\x01\x02") + SIZE_IN_DIRECTORY);
    expectRefusal((path) => writeFileSync(path, zip), "more than 1024 MB");
  });

  test("that is itself larger than the limit", () => {
    expectRefusal((path) => {
      writeFileSync(path, "");
      truncateSync(path, 5 * 2 ** 30);
    }, "more than 1024 MB");
  });
});
