// Scratch's colour effects, which go by way of hue in degrees, and saturation and brightness in thousandths.
// Where they leave a pixel alone, the output keeps what it had.

import { bodyOf, byteCount, Oop } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { clamp, wrap } from "../arithmetic";
import { misread, readInt32 } from "../fields";
import { isFilterCall, RGB } from "./picture";

const FULL = 1000;
/** Greys and near blacks get this much colour first, so that a change of hue shows on them. */
const LEAST_BRIGHTNESS = 110;
const LEAST_SATURATION = 90;
/** Takes a product of two thousandths to a channel. */
const CHANNEL_DIVISOR = 3922;

let hue = 0;
let saturation = 0;
let brightness = 0;

function analyse(color: i32): void {
  const red = color >> 16;
  const green = (color >> 8) & 0xff;
  const blue = color & 0xff;
  const most = max(max(red, green), blue);
  const range = most - min(min(red, green), blue);
  brightness = (most * FULL) / 255;
  saturation = (range * FULL) / most;
  if (range === 0) hue = 0;
  else if (red === most) hue = (60 * (green - blue)) / range;
  else if (green === most) hue = 120 + (60 * (blue - red)) / range;
  else hue = 240 + (60 * (red - green)) / range;
  if (hue < 0) hue += 360;
}

function level(sixtieths: i32): i32 {
  return ((FULL - (saturation * sixtieths) / 60) * brightness) / CHANNEL_DIVISOR;
}

/** Each third of the circle has the same shape, with the channels turned one place. */
function synthesise(): u32 {
  const angle = hue % 120;
  const leading = level(max(angle - 60, 0));
  const following = level(max(60 - angle, 0));
  const firstThird = (leading << 16) | (following << 8) | level(60);
  const turn = (hue / 120) << 3;
  return max<u32>(((firstThird >> turn) | (firstThird << (24 - turn))) & RGB, 1);
}

function turnHue(degrees: i32): bool {
  if (brightness < LEAST_BRIGHTNESS) {
    brightness = LEAST_BRIGHTNESS;
    saturation = FULL;
  }
  saturation = max(saturation, LEAST_SATURATION);
  if (brightness === LEAST_BRIGHTNESS || saturation === LEAST_SATURATION) hue = 0;
  hue = wrap((hue as i64) + degrees, 360) as i32;
  return true;
}

function shifted(value: i32, percent: i32): i32 {
  return clamp(value + clamp(percent, -100, 100) * 10, 0, FULL);
}

function brighten(percent: i32): bool {
  brightness = shifted(brightness, percent);
  return true;
}

/** Greys have no hue to strengthen, and nor has the darkest blue, which stands for black. */
function saturate(percent: i32): bool {
  if (saturation === 0 || (hue === 240 && brightness === FULL / 255)) return false;
  saturation = shifted(saturation, percent);
  return true;
}

/** `change` adjusts the analysed colour, and answers whether to write it. */
function recolor(call: Call, change: (amount: i32) => bool): Oop {
  if (!isFilterCall(call)) return fail(PrimitiveError.BadArgument);
  const amount = readInt32(call.argument(2));
  if (misread) return fail(PrimitiveError.BadArgument);
  const from = bodyOf(call.argument(0));
  const to = bodyOf(call.argument(1));
  const end = byteCount(call.argument(0));
  // Costumes are mostly runs of one colour.
  let lastColor: u32 = 0;
  let result: u32 = 0;
  for (let at: u32 = 0; at < end; at += 4) {
    const color = load<u32>(from + at) & RGB;
    if (color === 0) continue;
    if (color !== lastColor) {
      lastColor = color;
      analyse(color);
      result = change(amount) ? synthesise() : 0;
    }
    if (result !== 0) store<u32>(to + at, result);
  }
  return call.receiver;
}

export function shiftHue(call: Call): Oop {
  return recolor(call, turnHue);
}

export function shiftBrightness(call: Call): Oop {
  return recolor(call, brighten);
}

export function shiftSaturation(call: Call): Oop {
  return recolor(call, saturate);
}
