// Scratch 1.4, worked through its user interface. The image is asked only where things are and what has happened.

import { imageIn } from "./harness.js";

export const FRAME = "(World submorphs detect: [:each | each isKindOf: ScratchFrameMorph])";
export const SCRIPT_COUNT = `${FRAME} scriptsPane target blocksBin submorphs size`;

export function scratchIn(page, index = 0) {
  const image = imageIn(page, index);
  /** The middle of the frontmost morph `m` that passes a test. */
  const find = (test) => image.point(`World allMorphsDo: [:m | (${test}) ifTrue: [^ m center]]. nil`);
  const label = (text) => find(`(m isKindOf: StringMorph) and: [m contents asString withBlanksTrimmed = '${text}']`);
  return {
    ...image,
    find,
    label,
    async isReady() {
      await image.hasDrawn();
      await image.holds(`${FRAME} extent = Display extent and: [${FRAME} scriptsPane target isSprite]`);
    },
    /** Clicks on each of these labels in turn. */
    async choose(...texts) {
      for (const text of texts) await image.click(await label(text));
    },
    /** Scratch gives a field the keyboard only once the click cannot become a double click. */
    async selectField(className, click = image.click) {
      await click(await find(`m class == ${className}`));
      await image.holds(
        `World hands first keyboardFocus class == ${className} and: [(World hands first instVarNamed: 'clickClient') isNil]`,
      );
      await page.keyboard.press("Control+a");
    },
    hasProject: (name) => image.holds(`${FRAME} projectName asString = '${name}' and: [World submorphs size = 1]`),
    /** `drag` is the mouse's or a finger's. */
    async addBlock(drag = image.drag) {
      const before = await image.evaluate(SCRIPT_COUNT);
      await drag(await label("if on edge, bounce"), await image.point(`${FRAME} scriptsPane bottomRight - 90`));
      await image.holds(`${SCRIPT_COUNT} = (${before} + 1)`);
      return Number(before) + 1;
    },
  };
}
