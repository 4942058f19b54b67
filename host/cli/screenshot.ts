import { encode } from "fast-png";
import { displayPicture } from "../plugins/display.js";
import type { Vm } from "../vm/vm.js";
import { OutputError } from "./session.js";

export function displayAsPng(vm: Vm): Uint8Array {
  const picture = displayPicture(vm);
  if (!picture) throw new OutputError("cannot take a screenshot: this image has no display");
  return encode(picture);
}
