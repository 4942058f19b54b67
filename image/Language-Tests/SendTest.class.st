"
Message sends: precedence, lookup, super, cascades, perform: and doesNotUnderstand:.
"
Class {
	#name : #SendTest,
	#superclass : #TestCase,
	#category : #'Language-Tests'
}

{ #category : #tests }
SendTest >> testPrecedence [
	self assert: 2 + 3 * 4 equals: 20.
	self assert: 2 + 3 negated equals: -1.
	self assert: (1 + 1 max: 2 * 3 negated) equals: 2.
	self assert: 3--2 equals: 5
]

{ #category : #tests }
SendTest >> testReceiverAndArgumentsAreEvaluatedInOrder [
	| recorder |
	recorder := LanguageParent new.
	(recorder note: 2) between: (recorder note: 1) and: (recorder note: 3).
	self assert: recorder log asArray equals: #(2 1 3)
]

{ #category : #tests }
SendTest >> testArgumentKeepsValueItHadWhenEvaluated [
	| count |
	count := 1.
	self assert: count + (count := 10) + count equals: 21
]

{ #category : #tests }
SendTest >> testMethodWithoutReturnAnswersSelf [
	| object |
	object := LanguageParent new.
	self assert: object doNothing identicalTo: object
]

{ #category : #tests }
SendTest >> testSelfSendStartsAtClassOfReceiver [
	self
		assert: ({ LanguageParent. LanguageChild. LanguageGrandchild } collect: [ :each | each new describe ])
		equals: #(parent child grandchild)
]

{ #category : #tests }
SendTest >> testSuperStartsAboveClassOfMethod [
	self assert: LanguageGrandchild new superName equals: #parent.
	self assert: LanguageGrandchild new superNameInBlock equals: #parent.
	self assert: LanguageGrandchild kind equals: #(child parent)
]

{ #category : #tests }
SendTest >> testCascadeToSuper [
	self assert: LanguageChild new superCascade equals: #parent
]

{ #category : #tests }
SendTest >> testSuperSendNotUnderstood [
	self should: [ LanguageChild new superMissing ] raise: MessageNotUnderstood
]

{ #category : #tests }
SendTest >> testCascadeGoesToLastReceiver [
	| list |
	list := OrderedCollection new add: 1; add: 2; yourself.
	self assert: list asArray equals: #(1 2).
	self assert: (3 + 4; * 10) equals: 30.
	self assert: (3 + 4; max: 1 + 1) equals: 3
]

{ #category : #tests }
SendTest >> testOneSiteSeesManyClasses [
	| objects |
	objects := { 1. 1.5. $a. nil. true. 'a'. #a. #(). 1 / 2. 1 @ 2. [ 1 ]. Object }.
	100 timesRepeat: [ self assert: (objects collect: [ :each | each isNumber asBit ]) equals: #(1 1 0 0 0 0 0 0 1 0 0 0) ]
]

{ #category : #tests }
SendTest >> testFifteenArguments [
	self
		assert: (self a: 1 b: 2 c: 3 d: 4 e: 5 f: 6 g: 7 h: 8 i: 9 j: 10 k: 11 l: 12 m: 13 n: 14 o: 15)
		equals: (1 to: 15) asArray
]

{ #category : #tests }
SendTest >> testDeepRecursion [
	self assert: (self depth: 100000) equals: 100000
]

{ #category : #tests }
SendTest >> testArithmeticLeavesSmallIntegers [
	self assert: (SmallInteger maxVal + 1) class equals: LargePositiveInteger.
	self assert: (SmallInteger minVal - 1) class equals: LargeNegativeInteger.
	self assert: (SmallInteger maxVal + 1 - 1) identicalTo: SmallInteger maxVal
]

{ #category : #tests }
SendTest >> testPerform [
	self assert: (3 perform: #negated) equals: -3.
	self assert: (3 perform: #+ with: 4) equals: 7.
	self assert: (3 perform: #between:and: with: 1 with: 2) equals: false.
	self assert: (3 perform: #perform:with: withArguments: #(#* 5)) equals: 15.
	self assert: (LanguageChild new perform: #name withArguments: #() inSuperclass: LanguageParent) equals: #parent
]

{ #category : #tests }
SendTest >> testPerformChecksItsArguments [
	self should: [ 3 perform: #+ ] raise: ArgumentsCountMismatch.
	self should: [ 3 perform: #negated with: 1 ] raise: ArgumentsCountMismatch.
	self should: [ 3 perform: #+ withArguments: 4 ] raise: Error.
	self should: [ 3 perform: #name withArguments: #() inSuperclass: LanguageParent ] raise: Error.
	self should: [ 3 perform: #noSuchMessage ] raise: MessageNotUnderstood
]

{ #category : #tests }
SendTest >> testDoesNotUnderstandDescribesTheMessage [
	self should: [ 3 frobnicate: 4 with: 5 ] raise: MessageNotUnderstood withExceptionDo: [ :error |
		self assert: error receiver equals: 3.
		self assert: error message equals: (Message selector: #frobnicate:with: arguments: #(4 5)).
		self assert: error messageText equals: 'SmallInteger does not understand #frobnicate:with:' ]
]

{ #category : #tests }
SendTest >> testDoesNotUnderstandCanBeResumed [
	self assert: ([ nil frobnicate + 1 ] on: MessageNotUnderstood do: [ :error | error resume: 6 ]) equals: 7
]

{ #category : #tests }
SendTest >> testProxySeesSpecialSelectors [
	| proxy |
	proxy := RecordingProxy new.
	proxy + 1; at: 1 put: 2; size; value; x; printString.
	self assert: (proxy recordedMessages collect: [ :each | each selector ]) asArray equals: #(#+ #at:put: #size #value #x #printString).
	self assert: proxy recordedMessages second arguments equals: #(1 2).
	self assert: proxy == proxy
]

{ #category : #tests }
SendTest >> testClassVariableIsSharedWithSubclasses [
	LanguageChild new shared: 42.
	self assert: LanguageGrandchild new shared equals: 42
]

{ #category : #tests }
SendTest >> testClassInstanceVariableIsNot [
	LanguageChild own: 1.
	LanguageGrandchild own: 2.
	self assert: { LanguageChild own. LanguageGrandchild own } equals: #(1 2)
]

{ #category : #private }
SendTest >> depth: count [
	^ count = 0 ifTrue: [ 0 ] ifFalse: [ (self depth: count - 1) + 1 ]
]

{ #category : #private }
SendTest >> a: a b: b c: c d: d e: e f: f g: g h: h i: i j: j k: k l: l m: m n: n o: o [
	^ { a. b. c. d. e. f. g. h. i. j. k. l. m. n. o }
]
