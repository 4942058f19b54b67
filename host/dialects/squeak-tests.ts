// Runs SUnit tests in a Squeak, Cuis or Pharo image, through the protocol that all their versions of SUnit share.

import type { Message, Vm } from "../vm/vm.js";
import type { Bindings, TestProtocol } from "./dialect.js";

/** `Smalltalk at:` keeps the compiler from asking about a class that an image without SUnit lacks. */
const TEST_CLASSES = `(Smalltalk at: #TestCase ifAbsent: [^ Array new]) allSubclasses asArray`;

const LIST = `| rows add |
rows := OrderedCollection new.
add := [:test |
  (test isKindOf: (Smalltalk at: #TestSuite))
    ifTrue: [test tests do: add]
    ifFalse: [rows add: {test class category. test class name. test selector. nil}]].
((${TEST_CLASSES}) asSortedCollection: [:a :b | a name <= b name])
  do: [:class | class isAbstract ifFalse: [add value: class buildSuiteFromSelectors]].
rows asArray`;

const RUN = `| test result errors outcome |
test := (Smalltalk at: className asSymbol) selector: testName asSymbol.
result := Smalltalk at: #TestResult.
errors := result perform: ((result respondsTo: #error) ifTrue: [#error] ifFalse: [#exError]).
outcome := [test resources do: [:each | each isAvailable]. test runCase. {#passed. nil. nil}]
  on: Exception do: [:e | | status stack frame |
    status := (result failure handles: e) ifTrue: [#failed] ifFalse: [
      ((errors handles: e) or: [e class name = #UnhandledError]) ifTrue: [#error] ifFalse: [
        ('TestSkip*' match: e class name) ifTrue: [#skipped] ifFalse: [e pass]]].
    stack := WriteStream on: String new.
    frame := e signalerContext.
    12 timesRepeat: [(frame isNil or: [frame selector == #performTest]) ifFalse: [
      stack space; space; print: frame; nextPutAll: '\n'. frame := frame sender]].
    e return: {status. e description asString. stack contents}].
((test respondsTo: #shouldPass) and: [test shouldPass not and: [outcome first ~~ #skipped]]) ifFalse: [^ outcome].
outcome first == #passed ifTrue: [{#failed. 'Passed, but is expected to fail'. nil}] ifFalse: [{#passed. nil. nil}]`;

const FINISH = `(${TEST_CLASSES}) do: [:class | class resources do: [:each | each reset]]`;

export function squeakTests(vm: Vm, evaluation: (source: string, bindings?: Bindings) => Message): TestProtocol {
  return {
    list: () => evaluation(LIST),
    run: ({ className, selector }) =>
      evaluation(RUN, { className: vm.newString(className), testName: vm.newString(selector) }),
    finish: () => evaluation(FINISH),
  };
}
