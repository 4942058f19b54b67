// B2DPlugin, the vector graphics of Balloon. An engine collects a scene, and one primitive draws all of it.
// So there are no primitives for stepping through the drawing, nor for edges and fills written in
// Smalltalk, which need those steps and which no image uses.

import { newPoint } from "../../memory/allocation";
import {
  bodyOf,
  booleanObject,
  elementCount,
  isArray,
  isBoolean,
  isSmallInteger,
  isWords,
  NIL,
  Oop,
  setSlot,
  slotCount,
  slotOf,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../../memory/object";
import { floatValue, integerObject, isFloat } from "../../memory/values";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { interrupted, isOutOfTime } from "../../primitives/effort";
import { defineNamed, spells } from "../../primitives/table";
import { LOADED, loadOperation } from "../bitblt/operation";
import { hasWritableWords, isRecord, isWritableRecord, misread, readInt32 } from "../fields";
import { EngineSlot, inspectEngine, loadEngine, loadOpenEngine } from "./engine";
import { bitmap } from "./painting";
import { addBitmapFill, addGradientFill } from "./patterns";
import { drawScene } from "./scan";
import { beginScene, colorTransform, edgeTransform, loadScene, moveSceneTo, Stop, scene } from "./scene";
import {
  addBezier,
  addBezierShape,
  addCompressedShape,
  addLinePrimitive,
  addOvalPrimitive,
  addPolygon,
  addRect,
} from "./shapes";
import { readPoint, xOf, yOf } from "./transforms";

function badEngine(): Oop {
  return fail(PrimitiveError.BadReceiver);
}

function badArgument(): Oop {
  return fail(PrimitiveError.BadArgument);
}

function initializeBuffer(call: Call): Oop {
  return beginScene(call.argument(0)) ? call.argument(0) : badArgument();
}

function copyBuffer(call: Call): Oop {
  return loadScene(call.argument(0)) && moveSceneTo(call.argument(1)) ? call.receiver : badArgument();
}

function render(call: Call): Oop {
  const engine = call.receiver;
  if (!loadEngine(engine)) return badEngine();
  const span = slotOf(engine, EngineSlot.Span);
  const forms = slotOf(engine, EngineSlot.Forms);
  if (!hasWritableWords(span, 0) || !isArray(forms)) return badEngine();
  for (let index: u32 = 0; index < slotCount(forms); index++)
    if (!bitmap.load(slotOf(forms, index))) return badEngine();
  const error = loadOperation(slotOf(engine, EngineSlot.BitBlt));
  if (error !== LOADED) return fail(error);
  if (!scene.isDrawn && !drawScene(span, forms)) return fail(PrimitiveError.NoMemory);
  if (isOutOfTime) return interrupted();
  scene.isDrawn = true;
  return smallInteger(Stop.None);
}

function abortProcessing(call: Call): Oop {
  if (!loadEngine(call.receiver)) return badEngine();
  scene.isDrawn = true;
  return call.receiver;
}

function finishedProcessing(call: Call): Oop {
  return loadEngine(call.receiver) ? booleanObject(scene.isDrawn) : badEngine();
}

function getFailureReason(call: Call): Oop {
  return inspectEngine(call.receiver) ? integerObject(scene.stop) : badEngine();
}

function needsFlush(call: Call): Oop {
  return loadEngine(call.receiver) ? booleanObject(scene.needsFlush) : badEngine();
}

function setNeedsFlush(call: Call): Oop {
  if (!loadEngine(call.receiver)) return badEngine();
  if (!isBoolean(call.argument(0))) return badArgument();
  scene.needsFlush = call.argument(0) === TRUE;
  return call.receiver;
}

function getAALevel(call: Call): Oop {
  return loadEngine(call.receiver) ? smallInteger(1 << scene.sampleShift) : badEngine();
}

function setAALevel(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return badEngine();
  const level = readInt32(call.argument(0));
  if (misread) return badArgument();
  scene.sampleShift = i32(level >= 2) + i32(level >= 4);
  return call.receiver;
}

function getDepth(call: Call): Oop {
  return loadEngine(call.receiver) ? integerObject(scene.depth) : badEngine();
}

function setDepth(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return badEngine();
  const depth = readInt32(call.argument(0));
  if (misread) return badArgument();
  scene.depth = depth;
  return call.receiver;
}

function pointObject(x: i32, y: i32): Oop {
  return newPoint(integerObject(x), integerObject(y));
}

function getOffset(call: Call): Oop {
  return loadEngine(call.receiver) ? pointObject(scene.offsetX, scene.offsetY) : badEngine();
}

function setOffset(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return badEngine();
  const offset = readPoint(call.argument(0));
  if (misread) return badArgument();
  scene.offsetX = xOf(offset);
  scene.offsetY = yOf(offset);
  return call.receiver;
}

function getClipRect(call: Call): Oop {
  const rectangle = call.argument(0);
  if (!loadEngine(call.receiver)) return badEngine();
  if (!isWritableRecord(rectangle, 2)) return badArgument();
  setSlot(rectangle, 0, pointObject(scene.clipLeft, scene.clipTop));
  setSlot(rectangle, 1, pointObject(scene.clipRight, scene.clipBottom));
  return rectangle;
}

function setClipRect(call: Call): Oop {
  const rectangle = call.argument(0);
  if (!loadOpenEngine(call.receiver)) return badEngine();
  if (!isRecord(rectangle, 2)) return badArgument();
  const origin = readPoint(slotOf(rectangle, 0));
  const corner = readPoint(slotOf(rectangle, 1));
  if (misread) return badArgument();
  scene.clipLeft = xOf(origin);
  scene.clipTop = yOf(origin);
  scene.clipRight = xOf(corner);
  scene.clipBottom = yOf(corner);
  return call.receiver;
}

/** Copies a FloatArray, or an Array of numbers, unless it is nil. */
function loadTransform(terms: Oop, count: u32, to: usize): bool {
  if (isWords(terms) && elementCount(terms) === count) {
    memory.copy(to, bodyOf(terms), count << 2);
    return true;
  }
  if (!isArray(terms) || slotCount(terms) !== count) return terms === NIL;
  for (let index: u32 = 0; index < count; index++) {
    if (!isSmallInteger(slotOf(terms, index)) && !isFloat(slotOf(terms, index))) return false;
  }
  for (let index: u32 = 0; index < count; index++) {
    const term = slotOf(terms, index);
    store<f32>(to + (index << 2), (isFloat(term) ? floatValue(term) : (smallIntegerValue(term) as f64)) as f32);
  }
  return true;
}

function setEdgeTransform(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return badEngine();
  const matrix = edgeTransform();
  if (!loadTransform(call.argument(0), 6, matrix)) return badArgument();
  scene.hasEdgeTransform = call.argument(0) !== NIL;
  store<f32>(matrix, load<f32>(matrix, 8) + (scene.offsetX as f32), 8);
  store<f32>(matrix, load<f32>(matrix, 20) + (scene.offsetY as f32), 20);
  return call.receiver;
}

function setColorTransform(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return badEngine();
  const terms = colorTransform();
  if (!loadTransform(call.argument(0), 8, terms)) return badArgument();
  scene.hasColorTransform = call.argument(0) !== NIL;
  // The image gives offsets as fractions of a channel's range.
  for (let offset = terms + 4; offset < terms + 32; offset += 8) store<f32>(offset, load<f32>(offset) * 256);
  return call.receiver;
}

function addCurveCounts(call: Call): Oop {
  if (!loadEngine(call.receiver)) return badEngine();
  if (!hasWritableWords(call.argument(0), 4)) return badArgument();
  const totals = bodyOf(call.argument(0));
  v128.store(totals, i32x4.add(v128.load(totals), i32x4(scene.turningCurves, scene.tallCurves, scene.flatCurves, 0)));
  return call.receiver;
}

/** Times and counts are gathered only while profiling, which cannot be turned on, so the totals stand. */
function addProfile(call: Call): Oop {
  if (!loadEngine(call.receiver)) return badEngine();
  return hasWritableWords(call.argument(0), 9) ? call.receiver : badArgument();
}

function setBitBltPlugin(call: Call): Oop {
  return spells(call.argument(0), "BitBltPlugin") ? call.receiver : fail(PrimitiveError.NotFound);
}

export function defineBalloon(): void {
  const plugin = "B2DPlugin";
  defineNamed(plugin, "primitiveInitializeBuffer", 1, initializeBuffer);
  defineNamed(plugin, "primitiveCopyBuffer", 2, copyBuffer);
  defineNamed(plugin, "primitiveRenderImage", 2, render);
  defineNamed(plugin, "primitiveRenderScanline", 2, render);
  defineNamed(plugin, "primitiveAbortProcessing", 0, abortProcessing);
  defineNamed(plugin, "primitiveFinishedProcessing", 0, finishedProcessing);
  defineNamed(plugin, "primitiveGetFailureReason", 0, getFailureReason);
  defineNamed(plugin, "primitiveNeedsFlush", 0, needsFlush);
  defineNamed(plugin, "primitiveNeedsFlushPut", 1, setNeedsFlush);
  defineNamed(plugin, "primitiveGetAALevel", 0, getAALevel);
  defineNamed(plugin, "primitiveSetAALevel", 1, setAALevel);
  defineNamed(plugin, "primitiveGetDepth", 0, getDepth);
  defineNamed(plugin, "primitiveSetDepth", 1, setDepth);
  defineNamed(plugin, "primitiveGetOffset", 0, getOffset);
  defineNamed(plugin, "primitiveSetOffset", 1, setOffset);
  defineNamed(plugin, "primitiveGetClipRect", 1, getClipRect);
  defineNamed(plugin, "primitiveSetClipRect", 1, setClipRect);
  defineNamed(plugin, "primitiveSetEdgeTransform", 1, setEdgeTransform);
  defineNamed(plugin, "primitiveSetColorTransform", 1, setColorTransform);
  defineNamed(plugin, "primitiveGetBezierStats", 1, addCurveCounts);
  defineNamed(plugin, "primitiveGetCounts", 1, addProfile);
  defineNamed(plugin, "primitiveGetTimes", 1, addProfile);
  defineNamed(plugin, "primitiveSetBitBltPlugin", 1, setBitBltPlugin);
  defineNamed(plugin, "primitiveAddLine", 4, addLinePrimitive);
  defineNamed(plugin, "primitiveAddBezier", 5, addBezier);
  defineNamed(plugin, "primitiveAddRect", 5, addRect);
  defineNamed(plugin, "primitiveAddOval", 5, addOvalPrimitive);
  defineNamed(plugin, "primitiveAddPolygon", 5, addPolygon);
  defineNamed(plugin, "primitiveAddBezierShape", 5, addBezierShape);
  defineNamed(plugin, "primitiveAddCompressedShape", 7, addCompressedShape);
  defineNamed(plugin, "primitiveAddGradientFill", 5, addGradientFill);
  defineNamed(plugin, "primitiveAddBitmapFill", 7, addBitmapFill);
}
