// Where the images are. Third-party ones are in the corpus, a folder outside the repository.

import { homedir } from "node:os";
import { join } from "node:path";
import { builtFile } from "../../host/node/platform.js";

export const corpus = process.env.WASMTALK_CORPUS ?? join(homedir(), ".cache/wasmtalk-corpus");

export const IMAGES = {
  builtIn: builtFile("wasmtalk.image"),
  tests: builtFile("wasmtalk-tests.image"),
  scratch: "/usr/share/scratch/Scratch.image",
  mini: join(corpus, "mini/mini.image"),
  jsbridge: join(corpus, "jsbridge/squeakjs.image"),
  "squeak3.11": join(corpus, "squeak3.11/android.image"),
  cuis3: join(corpus, "cuis3/Cuis3.0.image"),
  cuis5: join(corpus, "cuis5/Cuis5.0-3121-32.image"),
  headless: join(corpus, "headless/headless.image"),
  codeparadise: join(corpus, "codeparadise/client-environment.image"),
  "pharo-kernel": join(corpus, "pharo-kernel/Pharo.image"),
};
