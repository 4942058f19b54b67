// Cuis, worked through its user interface. The image is asked only where things are and what has happened.

import { imageIn, pointIn, until } from "./harness.js";

const IS_RECENT = "(Smalltalk includesKey: #UISupervisor)";

/** Runs statements between two cycles of the user interface, where no window is half open. They can use `world`. */
function betweenCycles(statements: string) {
  return `| world done answer action |
    world := (Smalltalk at: #UISupervisor ifAbsent: [Smalltalk at: #ProjectX]) ui.
    done := Semaphore new.
    action := [answer := [${statements}] on: Error do: [:error | error description]. done signal].
    ${IS_RECENT}
      ifTrue: [world whenUIinSafeState: action]
      ifFalse: [(Smalltalk at: #WorldState) addDeferredUIMessage: action].
    done wait.
    answer`;
}

export function cuisIn(page) {
  const image = imageIn(page);
  const ask = (statements) => image.evaluate(betweenCycles(statements));
  /** The middle of the frontmost morph `m` that passes a test. */
  const find = (test) =>
    until(async () => {
      const search = `| found | world allMorphsDo: [:m | (found isNil and: [${test}]) ifTrue: [found := m]].
        found ifNotNil: [(found perform: (${IS_RECENT} ifTrue: [#displayBounds] ifFalse: [#morphBoundsInWorld])) center rounded]`;
      return pointIn(await ask(search));
    }, test);
  /** Cuis discards the mouse's events while one cycle takes long, as the one that draws a change may. */
  const settle = () => ask("world displayWorldSafely. nil");
  async function click(point, options) {
    await settle();
    await image.click(point, options);
  }
  const clickOn = async (test) => click(await find(test));
  return {
    ...image,
    ask,
    click,
    find,
    clickOn,
    /** Goes down the world's menu. */
    async choose(...labels) {
      await until(async () => {
        await click([30, 600], { button: "right" });
        await settle();
        return (await ask("world submorphs anySatisfy: [:each | each isKindOf: MenuMorph]")) === "true";
      });
      for (const label of labels) {
        const item = await find(
          `m class == MenuItemMorph and: [#('${label}' '${label}...' '${label} Image') includes: m contents]`,
        );
        // In recent versions a submenu opens under the pointer, and a click would close it.
        const hovers = label !== labels.at(-1) && (await ask(IS_RECENT)) === "true";
        await (hovers ? page.mouse.move(...(await image.toPage(item)), { steps: 3 }) : click(item));
      }
    },
    /** Or it would ask at the first change. */
    setAuthor: () =>
      ask(`(Utilities classPool includesKey: #AuthorName)
        ifTrue: [Utilities classPool at: #AuthorInitials put: 't'; at: #AuthorName put: 'Test']
        ifFalse: [Preferences at: #authorInitials put: 't'; at: #authorName put: 'Test']. nil`),
    closeFrontWindow: () => ask("(world submorphs detect: [:each | each is: #SystemWindow]) delete. nil"),
  };
}
