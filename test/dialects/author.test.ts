import { expect, test } from "vitest";
import { borrowedAuthor } from "../../host/dialects/squeak-author.js";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";

const define = (name, fields) =>
  `Object subclass: #${name} instanceVariableNames: '${fields}' classVariableNames: '' poolDictionaries: '' category: 'Test'`;

describeImage("cuis5", (image) => {
  test("an image that keeps its author in preferences borrows only what it lacks", async () => {
    const session = await startImage(image);
    session.evaluate(define("Setting", "name value"));
    session.evaluate(define("Settings", "contents"));
    session.evaluate(`| all | all := Dictionary new.
      all at: #authorInitials put: (Setting new instVarAt: 2 put: ''; yourself).
      all at: #authorName put: (Setting new instVarAt: 2 put: 'Ada'; yourself).
      Smalltalk at: #All put: all.
      Smalltalk removeKey: #Preferences; at: #Preferences put: (Settings new instVarAt: 1 put: all; yourself)`);
    const author = borrowedAuthor(session.vm);
    const { heap, reflection } = session.vm;
    const held = (key) => heap.text(heap.slot(reflection.valueInDictionary(reflection.global("All"), key), 1));
    author.lend();
    expect([held("authorInitials"), held("authorName")]).toEqual(["wasmtalk", "Ada"]);
    author.takeBack();
    expect([held("authorInitials"), held("authorName")]).toEqual(["", "Ada"]);
  });
});
