// The exports of the core.

import { definePrimitives } from "./primitives/index";

definePrimitives();

export * from "./access";
export { setHeapLimit } from "./memory/allocation";
export { addDamage, formToRgba, takeDamage } from "./plugins/bitblt/display";
export { fail, failWithSystemError } from "./primitives/call";
export { takeCensus } from "./snapshot/census";
export { loadedFormat, savedWindowSize, setSavedWindowSize } from "./snapshot/file-header";
export { imageBuffer, loadImage } from "./snapshot/load";
export { beginSave, savedChunk, saveNextChunk } from "./snapshot/save";
