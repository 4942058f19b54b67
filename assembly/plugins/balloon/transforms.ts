// From the image's coordinates and colours to the scene's. A point travels as one number, x in the low half.

import { ClassIndex } from "../../memory/layout";
import { classIndexOf, hasSlots, Oop } from "../../memory/object";
import { clamp } from "../arithmetic";
import { noteMisread, presentCoordinateField } from "../fields";
import { colorTransform, edgeTransform, isColor, Stop, scene } from "./scene";

export type Point = i64;

export function pointAt(x: i32, y: i32): Point {
  return (x as u32 as i64) | ((y as i64) << 32);
}

export function xOf(point: Point): i32 {
  return point as i32;
}

export function yOf(point: Point): i32 {
  return (point >> 32) as i32;
}

export function readPoint(oop: Oop): Point {
  if (classIndexOf(oop) !== (ClassIndex.Point as u32) || !hasSlots(oop, 2)) return noteMisread();
  return pointAt(presentCoordinateField(oop, 0) as i32, presentCoordinateField(oop, 1) as i32);
}

function applyRow(row: usize, point: Point): i32 {
  const value = (load<f32>(row) as f64) * xOf(point) + (load<f32>(row, 4) as f64) * yOf(point) + load<f32>(row, 8);
  return (value * f64(i32(1 << scene.sampleShift))) as i32;
}

/** Answers the point in samples of the destination. */
export function transformPoint(point: Point): Point {
  if (scene.hasEdgeTransform) return pointAt(applyRow(edgeTransform(), point), applyRow(edgeTransform() + 12, point));
  return pointAt((xOf(point) + scene.offsetX) << scene.sampleShift, (yOf(point) + scene.offsetY) << scene.sampleShift);
}

/** The transformed length of a vector that is given in 256ths, rounded to whole samples. */
function transformedLength(vector: Point): i32 {
  const origin = transformPoint(0);
  const tip = transformPoint(vector);
  const x = (xOf(tip) - xOf(origin)) as f64;
  const y = (yOf(tip) - yOf(origin)) as f64;
  return (((sqrt(x * x + y * y) as i64) + 128) >> 8) as i32;
}

/** A stroke takes the smaller of the two scales, and never vanishes. */
export function transformWidth(width: i32): i32 {
  if (width === 0) return 0;
  return max(min(transformedLength(pointAt(width << 8, 0)), transformedLength(pointAt(0, width << 8))), 1);
}

/** The channels count from red, as the transform's do. */
function channelShift(channel: u32): u32 {
  return (16 - (channel << 3)) & 31;
}

function transformChannel(color: u32, channel: u32): f32 {
  const terms = colorTransform() + (channel << 3);
  return (((color >> channelShift(channel)) & 0xff) as f32) * load<f32>(terms) + load<f32>(terms, 4);
}

function toByte(value: f64): u32 {
  return clamp(value as i32, 0, 255);
}

const ALPHA: u32 = 3;

/** Transforms a fill that is a colour, and stops the scene if that colour needs it drawn first. */
export function transformFill(fill: u32): u32 {
  if (!isColor(fill)) return fill;
  let color = fill;
  if (scene.hasColorTransform) {
    const alpha = (fill >> 24) as f32;
    const fading = (transformChannel(fill, ALPHA) / alpha) as f64;
    color = toByte(fading * alpha) << 24;
    for (let channel: u32 = 0; channel < ALPHA; channel++) {
      color |= toByte(fading * transformChannel(fill, channel)) << channelShift(channel);
    }
  }
  if (!isColor(color)) return 0;
  if (color < 0xff000000 && scene.needsFlush) scene.stop = Stop.NeedsFlush;
  return color;
}

/** Transforms a bitmap's pixel as it is drawn. One that is all but clear becomes clear. */
export function transformPixel(pixel: u32): u32 {
  let color: u32 = 0;
  for (let channel: u32 = 0; channel <= ALPHA; channel++) {
    color |= toByte(transformChannel(pixel, channel)) << channelShift(channel);
  }
  return color >> 24 < 16 ? 0 : color;
}
