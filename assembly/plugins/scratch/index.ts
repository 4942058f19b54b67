// The part of ScratchPlugin that only computes: the graphic effects, and two helpers for sounds.

import { isBoolean, Oop, TRUE } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { beginReading, misread, readInt32 } from "../fields";
import { readSamples, readWritableSamples, sampleAt, sampleCount, setSample } from "../sound/samples";
import { shiftBrightness, shiftHue, shiftSaturation } from "./colors";
import { blur, fisheye, interpolatePrimitive, waterRipples, whirl } from "./distortions";
import { doubleSize, halfSizeAverage, halfSizeDiagonal, scale } from "./scaling";

/** from into: to by: factor keeps the peak of each group of samples, to draw a waveform. */
function condenseSound(call: Call): Oop {
  beginReading();
  const from = readSamples(call.argument(0), 0);
  const factor = readInt32(call.argument(2));
  const count = (sampleCount(from) as i32) / max(factor, 1);
  const to = readWritableSamples(call.argument(1), count);
  if (misread || factor <= 0) return fail(PrimitiveError.BadArgument);
  for (let group = 0; group < count; group++) {
    let peak = 0;
    for (let each = 0; each < factor; each++) peak = max(peak, abs(sampleAt(from, group * factor + each)));
    setSample(to, group, min(peak, 32767));
  }
  return call.receiver;
}

/** stereo into: mono rightFlag: takesRight */
function extractChannel(call: Call): Oop {
  beginReading();
  const stereo = readSamples(call.argument(0), 0);
  const count = (sampleCount(stereo) >> 1) as i32;
  const mono = readWritableSamples(call.argument(1), count);
  if (misread || !isBoolean(call.argument(2))) return fail(PrimitiveError.BadArgument);
  const channel = i32(call.argument(2) === TRUE);
  for (let frame = 0; frame < count; frame++) setSample(mono, frame, sampleAt(stereo, 2 * frame + channel));
  return call.receiver;
}

export function defineScratch(): void {
  const plugin = "ScratchPlugin";
  defineNamed(plugin, "primitiveHueShift", 3, shiftHue);
  defineNamed(plugin, "primitiveBrightnessShift", 3, shiftBrightness);
  defineNamed(plugin, "primitiveSaturationShift", 3, shiftSaturation);
  defineNamed(plugin, "primitiveInterpolate", 4, interpolatePrimitive);
  defineNamed(plugin, "primitiveFisheye", 4, fisheye);
  defineNamed(plugin, "primitiveWhirl", 4, whirl);
  defineNamed(plugin, "primitiveBlur", 3, blur);
  defineNamed(plugin, "primitiveWaterRipples1", 6, waterRipples);
  defineNamed(plugin, "primitiveScale", 6, scale);
  defineNamed(plugin, "primitiveDoubleSize", 8, doubleSize);
  defineNamed(plugin, "primitiveHalfSizeAverage", 12, halfSizeAverage);
  defineNamed(plugin, "primitiveHalfSizeDiagonal", 12, halfSizeDiagonal);
  defineNamed(plugin, "primitiveCondenseSound", 3, condenseSound);
  defineNamed(plugin, "primitiveExtractChannel", 3, extractChannel);
}
