// Scratch's colour effects, which go by way of hue in degrees, and saturation and brightness in thousandths.
// Where they leave a pixel alone, the output keeps what it had. Each vector holds one quantity of four pixels.

import { bodyOf, byteCount, Oop } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { clamp, wrap } from "../arithmetic";
import { misread, readInt32 } from "../fields";
import { loadLanes, storeLanes } from "../lanes";
import { isFilterCall, RGB } from "./picture";
import { channel, isClear, quotient, visible } from "./pixels";

// V8 builds a constant vector anew at each use, which costs more than a load.
const ONE = memory.data<f32>([1]);
const HALF = memory.data<f32>([0.5]);
const BYTE = memory.data<f32>([256]);
const FULL = memory.data<f32>([1000]);
const SIXTH_TURN = memory.data<f32>([60]);
const THIRD_TURN = memory.data<f32>([120]);
const TWO_THIRDS_TURN = memory.data<f32>([240]);
const WHOLE_TURN = memory.data<f32>([360]);
/** Greys and near blacks get this much colour first, so that a change of hue shows on them. */
const LEAST_BRIGHTNESS = memory.data<f32>([110]);
const LEAST_SATURATION = memory.data<f32>([90]);
const PER_SIXTH_TURN = memory.data<f32>([1.0 / 60]);
const PER_CHANNEL = memory.data<f32>([1.0 / 255]);
/** Takes a product of two thousandths to a channel. */
const TO_CHANNEL = memory.data<f32>([1.0 / 3922]);
/** The darkest blue stands for black. */
const BLACK = 1;

/** Each step runs over a block before the next starts, as a processor cannot overlap longer chains of arithmetic. */
const BLOCK_BYTES: u32 = 1024;
const hues = memory.data(BLOCK_BYTES, 16);
const saturations = memory.data(BLOCK_BYTES, 16);
const brightnesses = memory.data(BLOCK_BYTES, 16);
/** A mask of the pixels to change. */
const chosen = memory.data(BLOCK_BYTES, 16);

enum Effect {
  Hue,
  Brightness,
  Saturation,
}

function all(constant: usize): v128 {
  return v128.load32_splat(constant);
}

function hueOf(red: v128, green: v128, blue: v128, most: v128, range: v128): v128 {
  const isRed = f32x4.eq(red, most);
  const isGreen = f32x4.eq(green, most);
  const lean = v128.bitselect(
    f32x4.sub(green, blue),
    v128.bitselect(f32x4.sub(blue, red), f32x4.sub(red, green), isGreen),
    isRed,
  );
  const primary = v128.andnot(v128.bitselect(all(THIRD_TURN), all(TWO_THIRDS_TURN), isGreen), isRed);
  const hue = f32x4.add(primary, quotient(f32x4.mul(lean, all(SIXTH_TURN)), f32x4.pmax(range, all(ONE))));
  return f32x4.add(hue, v128.and(all(WHOLE_TURN), f32x4.lt(hue, f32x4.splat(0))));
}

/** With these reciprocals, and dividends from 0 to a million, the same as `quotient`. */
function over(dividends: v128, reciprocal: usize): v128 {
  return f32x4.trunc(f32x4.mul(f32x4.add(dividends, all(HALF)), all(reciprocal)));
}

function level(depth: v128, brightness: v128): v128 {
  return over(f32x4.mul(f32x4.sub(all(FULL), depth), brightness), TO_CHANNEL);
}

/** Each third of the circle has the same shape, with the channels turned one place. */
function colorsOf(hue: v128, saturation: v128, brightness: v128): v128 {
  const isPastOne = f32x4.ge(hue, all(THIRD_TURN));
  const isPastTwo = f32x4.ge(hue, all(TWO_THIRDS_TURN));
  const middle = f32x4.add(
    f32x4.add(v128.and(all(THIRD_TURN), isPastOne), v128.and(all(THIRD_TURN), isPastTwo)),
    all(SIXTH_TURN),
  );
  const isEarly = f32x4.lt(hue, middle);
  const most = level(f32x4.splat(0), brightness);
  const between = level(over(f32x4.mul(saturation, f32x4.abs(f32x4.sub(hue, middle))), PER_SIXTH_TURN), brightness);
  const least = level(saturation, brightness);
  const leading = v128.bitselect(most, between, isEarly);
  const following = v128.bitselect(between, most, isEarly);
  const first = i32x4.trunc_sat_f32x4_s(
    f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(leading, all(BYTE)), following), all(BYTE)), least),
  );
  const second = v128.shuffle<u8>(first, first, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
  const third = v128.shuffle<u8>(first, first, 2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15);
  return visible(v128.bitselect(third, v128.bitselect(second, first, isPastOne), isPastTwo));
}

function analyse(from: usize, bytes: u32, effect: Effect): void {
  for (let at: u32 = 0; at < bytes; at += 16) {
    const colors = v128.and(inline.always(loadLanes(from + at, (bytes - at) >> 2)), i32x4.splat(RGB));
    const red = f32x4.convert_i32x4_s(i32x4.shr_u(colors, 16));
    const green = f32x4.convert_i32x4_s(channel(colors, 8));
    const blue = f32x4.convert_i32x4_s(channel(colors, 0));
    const most = f32x4.pmax(f32x4.pmax(red, green), blue);
    const range = f32x4.sub(most, f32x4.pmin(f32x4.pmin(red, green), blue));
    v128.store(at, inline.always(hueOf(red, green, blue, most, range)), hues);
    v128.store(at, quotient(f32x4.mul(range, all(FULL)), f32x4.pmax(most, all(ONE))), saturations);
    v128.store(at, over(f32x4.mul(most, all(FULL)), PER_CHANNEL), brightnesses);
    // Greys have no hue to strengthen, and nor has black.
    const isLeftAlone =
      effect === Effect.Saturation
        ? v128.or(f32x4.eq(range, f32x4.splat(0)), i32x4.eq(colors, i32x4.splat(BLACK)))
        : isClear(colors);
    v128.store(at, v128.not(isLeftAlone), chosen);
  }
}

function shift(values: usize, bytes: u32, percent: i32): void {
  const amount = f32x4.splat((clamp(percent, -100, 100) * 10) as f32);
  for (let at = values; at < values + bytes; at += 16) {
    v128.store(at, f32x4.pmin(f32x4.pmax(f32x4.add(v128.load(at), amount), f32x4.splat(0)), all(FULL)));
  }
}

function turnHues(bytes: u32, degrees: i32): void {
  const amount = f32x4.splat(wrap(degrees, 360) as f32);
  for (let at: u32 = 0; at < bytes; at += 16) {
    const isDark = f32x4.lt(v128.load(at, brightnesses), all(LEAST_BRIGHTNESS));
    const brightness = f32x4.pmax(v128.load(at, brightnesses), all(LEAST_BRIGHTNESS));
    const saturation = v128.bitselect(all(FULL), f32x4.pmax(v128.load(at, saturations), all(LEAST_SATURATION)), isDark);
    const isDull = v128.or(f32x4.eq(brightness, all(LEAST_BRIGHTNESS)), f32x4.eq(saturation, all(LEAST_SATURATION)));
    const hue = f32x4.add(v128.andnot(v128.load(at, hues), isDull), amount);
    v128.store(at, f32x4.sub(hue, v128.and(all(WHOLE_TURN), f32x4.ge(hue, all(WHOLE_TURN)))), hues);
    v128.store(at, saturation, saturations);
    v128.store(at, brightness, brightnesses);
  }
}

function synthesise(to: usize, bytes: u32): void {
  for (let at: u32 = 0; at < bytes; at += 16) {
    const changes = v128.load(at, chosen);
    if (!v128.any_true(changes)) continue;
    const count = (bytes - at) >> 2;
    const colors = inline.always(
      colorsOf(v128.load(at, hues), v128.load(at, saturations), v128.load(at, brightnesses)),
    );
    inline.always(storeLanes(to + at, v128.bitselect(colors, loadLanes(to + at, count), changes), count));
  }
}

/** The third argument is in degrees for hue, and otherwise in percent. */
function recolor(call: Call, effect: Effect): Oop {
  if (!isFilterCall(call)) return fail(PrimitiveError.BadArgument);
  const argument = readInt32(call.argument(2));
  if (misread) return fail(PrimitiveError.BadArgument);
  const end = byteCount(call.argument(0));
  for (let at: u32 = 0; at < end; at += BLOCK_BYTES) {
    const bytes = min(end - at, BLOCK_BYTES);
    analyse(bodyOf(call.argument(0)) + at, bytes, effect);
    if (effect === Effect.Hue) turnHues(bytes, argument);
    else shift(effect === Effect.Brightness ? brightnesses : saturations, bytes, argument);
    synthesise(bodyOf(call.argument(1)) + at, bytes);
  }
  return call.receiver;
}

export function shiftHue(call: Call): Oop {
  return recolor(call, Effect.Hue);
}

export function shiftBrightness(call: Call): Oop {
  return recolor(call, Effect.Brightness);
}

export function shiftSaturation(call: Call): Oop {
  return recolor(call, Effect.Saturation);
}
