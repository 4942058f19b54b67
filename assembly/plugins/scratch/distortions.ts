// Scratch's effects that move or mix pixels: fisheye, whirl, blur and water ripples.

import { bodyOf, byteCount, isBits, isReadOnly, Oop, smallInteger } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, misread, readInt32 } from "../fields";
import { LANES, loadLanes, storeLanes } from "../lanes";
import { input, interpolate, loadFilterCall, ONE_PIXEL, output, RGB } from "./picture";
import { isClear, quotient } from "./pixels";

function colorAt(x: f64, y: f64): u32 {
  return interpolate((x * ONE_PIXEL) as i32, (y * ONE_PIXEL) as i32);
}

/** pixels width: width x: fixedX y: fixedY */
export function interpolatePrimitive(call: Call): Oop {
  beginReading();
  const x = readInt32(call.argument(2));
  const y = readInt32(call.argument(3));
  if (!input.loadRows(call.argument(0), readInt32(call.argument(1)))) return fail(PrimitiveError.BadArgument);
  return smallInteger(interpolate(x, y));
}

/** Raises each pixel's distance from the centre, as a fraction of the way out, to a power in percent. */
export function fisheye(call: Call): Oop {
  if (!loadFilterCall(call)) return fail(PrimitiveError.BadArgument);
  const power = (readInt32(call.argument(3)) as f64) / 100;
  if (misread) return fail(PrimitiveError.BadArgument);
  const centerX = f64(input.width >> 1);
  const centerY = f64(input.height >> 1);
  for (let y = 0; y < input.height; y++) {
    for (let x = 0; x < input.width; x++) {
      const across = (f64(x) - centerX) / centerX;
      const down = (f64(y) - centerY) / centerY;
      const radius = sqrt(across * across + down * down) ** power;
      if (radius <= 1) {
        const angle = Math.atan2(down, across);
        const fromX = centerX + radius * Math.cos(angle) * centerX;
        output.put(x, y, colorAt(fromX, centerY + radius * Math.sin(angle) * centerY));
      } else output.put(x, y, input.at(x, y) & RGB);
    }
  }
  return call.receiver;
}

/** Turns the centre by some degrees, and less and less towards the rim. Beyond that the output stays. */
export function whirl(call: Call): Oop {
  if (!loadFilterCall(call)) return fail(PrimitiveError.BadArgument);
  const turn = (-Math.PI * readInt32(call.argument(3))) / 180;
  if (misread) return fail(PrimitiveError.BadArgument);
  const centerX = f64(input.width >> 1);
  const centerY = f64(input.height >> 1);
  const radius = min(centerX, centerY);
  const stretchX = centerX < centerY ? centerY / centerX : 1.0;
  const stretchY = centerY < centerX ? centerX / centerY : 1.0;
  for (let y = 0; y < input.height; y++) {
    for (let x = 0; x < input.width; x++) {
      const across = stretchX * (f64(x) - centerX);
      const down = stretchY * (f64(y) - centerY);
      const squaredDistance = across * across + down * down;
      if (!(squaredDistance < radius * radius)) continue;
      const nearness = 1 - sqrt(squaredDistance) / radius;
      const sine = Math.sin(turn * (nearness * nearness));
      const cosine = Math.cos(turn * (nearness * nearness));
      const fromX = (cosine * across - sine * down) / stretchX + centerX;
      output.put(x, y, colorAt(fromX, (sine * across + cosine * down) / stretchY + centerY));
    }
  }
  return call.receiver;
}

function meansOf(sums: v128, counts: v128): v128 {
  return quotient(f32x4.convert_i32x4_s(sums), counts);
}

function blurred(corner: usize, pitch: u32, count: i32): v128 {
  // Red and blue are summed in the halves of a lane. The sum of whole colours then gives green.
  let redBlue = i32x4.splat(0);
  let whole = i32x4.splat(0);
  let shown = i32x4.splat(9);
  for (let row = 0, line = corner; row < 3; row++, line += pitch) {
    for (let column = 0; column < 3; column++) {
      const colors = v128.and(inline.always(loadLanes(line + (column << 2), count)), i32x4.splat(RGB));
      redBlue = i32x4.add(redBlue, v128.and(colors, i16x8.splat(0xff)));
      whole = i32x4.add(whole, colors);
      shown = i32x4.add(shown, isClear(colors));
    }
  }
  const counts = f32x4.convert_i32x4_s(i32x4.max_s(shown, i32x4.splat(1)));
  const red = f32x4.mul(meansOf(i32x4.shr_u(redBlue, 16), counts), f32x4.splat(0x10000));
  const green = f32x4.mul(meansOf(i32x4.shr_u(i32x4.sub(whole, redBlue), 8), counts), f32x4.splat(0x100));
  return i32x4.trunc_sat_f32x4_s(
    f32x4.add(f32x4.add(red, green), meansOf(v128.and(redBlue, i32x4.splat(0xffff)), counts)),
  );
}

/** Each inner pixel becomes the mean of the visible ones among the nine around it. */
export function blur(call: Call): Oop {
  if (!loadFilterCall(call)) return fail(PrimitiveError.BadArgument);
  const pitch = input.width << 2;
  // In place, each pixel sees the new value of the one before.
  const stride = input.pixels === output.pixels ? 1 : LANES;
  for (let y = 1; y < input.height - 1; y++) {
    for (let x = 1; x < input.width - 1; x += stride) {
      const count = min(input.width - 1 - x, stride);
      const corner = input.address(x - 1, y - 1);
      const to = output.address(x, y);
      if (count === LANES) v128.store(to, inline.always(blurred(corner, pitch, LANES)));
      else storeLanes(to, blurred(corner, pitch, count), count);
    }
  }
  return call.receiver;
}

// Ripples keep the water's height at each pixel, in doubles, for this frame and the one before.

const DROP_RADIUS = 5;
const DAMPING = 0.9;
const FARTHEST_REFRACTION = 2.0;

let rainSeed: u32 = 1;

function randomBelow(limit: i32): i32 {
  rainSeed = rainSeed * 1103515245 + 12345;
  return (((rainSeed as u64) * limit) >> 32) as i32;
}

function heightAddress(water: usize, x: i32, y: i32): usize {
  return water + ((y * input.width + x) << 3);
}

function heightAt(water: usize, x: i32, y: i32): f64 {
  return load<f64>(heightAddress(water, x, y));
}

function addDrop(water: usize): void {
  const centerX = randomBelow(input.width);
  const centerY = randomBelow(input.height);
  const strength = randomBelow(8) as f64;
  for (let y = max(centerY - DROP_RADIUS, 1); y < min(centerY + DROP_RADIUS, input.height); y++) {
    for (let x = max(centerX - DROP_RADIUS, 1); x < min(centerX + DROP_RADIUS, input.width); x++) {
      const outward =
        f64((x - centerX) * (x - centerX) + (y - centerY) * (y - centerY)) / f64(DROP_RADIUS * DROP_RADIUS);
      if (outward > 0 && outward < 1) store<f64>(heightAddress(water, x, y), strength * (1 - outward));
    }
  }
}

/** Works out the next frame over the older one, and then exchanges the two. */
function spreadWaves(older: usize, newer: usize): void {
  for (let y = 1; y < input.height - 1; y++) {
    for (let x = 1; x < input.width - 1; x++) {
      let around = heightAt(newer, x + 1, y) + heightAt(newer, x - 1, y) + heightAt(newer, x, y + 1);
      around += heightAt(newer, x, y - 1);
      for (let corner = 0; corner < 4; corner++)
        around += heightAt(newer, x - 1 + (corner & 2), y - 1 + 2 * (corner & 1)) / 2;
      store<f64>(heightAddress(older, x, y), (around / 4 - heightAt(older, x, y)) * DAMPING);
    }
  }
  for (let at = 0; at < (input.width * input.height) << 3; at += 8) {
    const kept = load<f64>(older + at);
    store<f64>(older + at, load<f64>(newer + at));
    store<f64>(newer + at, kept);
  }
}

function refraction(before: f64, here: f64, after: f64, factor: f64): f64 {
  return min(max((here - before + (after - here)) * factor, -FARTHEST_REFRACTION), FARTHEST_REFRACTION);
}

function pixelThrough(water: usize, x: i32, y: i32): u32 {
  if (x < 2 || y < 2 || x === input.width - 1 || y === input.height - 1) return input.at(x, y);
  const here = heightAt(water, x, y);
  const across = refraction(heightAt(water, x - 1, y), here, heightAt(water, x + 1, y), 64);
  const down = refraction(heightAt(water, x, y - 1), here, heightAt(water, x, y + 1), 1.0 / 64);
  const index = ((f64(y) + down) * input.width + (f64(x) + across)) as u32;
  return index < ((input.width * input.height) as u32) ? input.at(index, 0) : input.at(x, y);
}

function isWater(oop: Oop): bool {
  return isBits(oop) && !isReadOnly(oop) && ((byteCount(oop) >> 3) as i32) >= input.width * input.height;
}

/** from to: to width: width dropNum: rain array1: older array2: newer */
export function waterRipples(call: Call): Oop {
  if (!loadFilterCall(call)) return fail(PrimitiveError.BadArgument);
  const rain = readInt32(call.argument(3));
  if (rain <= 0 || !isWater(call.argument(4)) || !isWater(call.argument(5))) return fail(PrimitiveError.BadArgument);
  const water = bodyOf(call.argument(4));
  for (let drops = min((randomBelow(rain) - 1) / 2, input.width * input.height); drops > 0; drops--) addDrop(water);
  spreadWaves(water, bodyOf(call.argument(5)));
  for (let y = 0; y < input.height; y++) {
    for (let x = 0; x < input.width; x++) output.put(x, y, pixelThrough(water, x, y));
  }
  return call.receiver;
}
