"
Blocks: their arguments, the variables that they capture, and returning through them.
"
Class {
	#name : #ClosureTest,
	#superclass : #TestCase,
	#instVars : [
		'field'
	],
	#category : #'Language-Tests'
}

{ #category : #tests }
ClosureTest >> testValues [
	self assert: [  ] value equals: nil.
	self assert: ([ :a :b :c :d | { d. c. b. a } ] value: 1 value: 2 value: 3 value: 4) equals: #(4 3 2 1).
	self assert: ([ :a :b :c :d :e :f | a + f ] valueWithArguments: #(1 2 3 4 5 6)) equals: 7.
	self assert: ([ :a :b | a - b ] valueWithArguments: (1 to: 2)) equals: -1
]

{ #category : #tests }
ClosureTest >> testArgumentCountIsChecked [
	self should: [ [ :a | a ] value ] raise: ArgumentsCountMismatch.
	self should: [ [ 1 ] value: 1 ] raise: ArgumentsCountMismatch.
	self should: [ [ :a | a ] valueWithArguments: #(1 2) ] raise: ArgumentsCountMismatch.
	self should: [ [ :a | a ] valueWithArguments: 1 ] raise: Error
]

{ #category : #tests }
ClosureTest >> testCull [
	self assert: ([ 0 ] cull: 1 cull: 2 cull: 3) equals: 0.
	self assert: ([ :a :b | b ] cull: 1 cull: 2 cull: 3) equals: 2.
	self assert: ([ :a :b | { a. b } ] valueWithPossibleArgs: #(1)) equals: #(1 nil)
]

{ #category : #tests }
ClosureTest >> testEachActivationHasItsOwnVariables [
	| first second |
	first := self counter.
	second := self counter.
	first value; value.
	self assert: { first value. second value } equals: #(3 1)
]

{ #category : #tests }
ClosureTest >> testBlocksShareAVariable [
	| shared get set |
	get := [ shared ].
	set := [ :value | shared := value ].
	set value: 1.
	self assert: get value equals: 1.
	shared := 2.
	self assert: get value equals: 2
]

{ #category : #tests }
ClosureTest >> testTemporariesStartAsNilEachTime [
	| block |
	block := [ | old local | old := local. local := 1. old ].
	self assert: { block value. block value } equals: #(nil nil)
]

{ #category : #tests }
ClosureTest >> testEachRoundOfDoHasItsOwnArgument [
	self assert: ((#(1 2 3) collect: [ :each | [ each ] ]) collect: [ :each | each value ]) equals: #(1 2 3)
]

{ #category : #tests }
ClosureTest >> testEachRoundOfAnInlinedLoopHasItsOwnVariables [
	| blocks |
	blocks := OrderedCollection new.
	1 to: 3 do: [ :index | | square | square := index * index. blocks add: [ square := square + index ] ].
	self assert: (blocks collect: [ :each | each value ]) asArray equals: #(2 6 12)
]

{ #category : #tests }
ClosureTest >> testNesting [
	self assert: ((([ :a | [ :b | [ :c | { a. b. c } ] ] ] value: 1) value: 2) value: 3) equals: #(1 2 3)
]

{ #category : #tests }
ClosureTest >> testRecursion [
	| fibonacci |
	fibonacci := [ :n | n < 2 ifTrue: [ n ] ifFalse: [ (fibonacci value: n - 1) + (fibonacci value: n - 2) ] ].
	self assert: (fibonacci value: 20) equals: 6765
]

{ #category : #tests }
ClosureTest >> testSelfAndInstanceVariables [
	[ [ field := self ] value ] value.
	self assert: field identicalTo: self
]

{ #category : #tests }
ClosureTest >> testReflection [
	| block |
	block := [ :a :b | self ].
	self assert: block numArgs equals: 2.
	self assert: block receiver identicalTo: self.
	self assert: block method identicalTo: thisContext method.
	self assert: block printString equals: '[] in ClosureTest>>#testReflection'
]

{ #category : #tests }
ClosureTest >> testNonLocalReturn [
	self assert: (self find: 5 in: #(#(1 2) #(4 5))) equals: #(4 5).
	self assert: (self find: 9 in: #(#(1 2))) equals: nil
]

{ #category : #tests }
ClosureTest >> testNonLocalReturnFindsItsOwnActivation [
	self assert: (self nest: 3 exit: nil) equals: #(3)
]

{ #category : #tests }
ClosureTest >> testNonLocalReturnFromDeepDown [
	self assert: [ :exit | self descend: 20000 then: exit. 1 ] valueWithExit equals: nil
]

{ #category : #tests }
ClosureTest >> testNonLocalReturnRunsUnwindBlocksInnermostFirst [
	field := OrderedCollection new.
	self assert: self returnThroughUnwindBlocks equals: #returned.
	self assert: field asArray equals: #(inner curtailed outer)
]

{ #category : #tests }
ClosureTest >> testReturnFromUnwindBlockWins [
	self assert: self returnTwice equals: 2
]

{ #category : #tests }
ClosureTest >> testCannotReturnFromFinishedMethod [
	self should: [ self escapingBlock value ] raise: BlockCannotReturn withExceptionDo: [ :error | self assert: error result equals: 42 ]
]

{ #category : #tests }
ClosureTest >> testCannotReturnRunsNoUnwindBlockFirst [
	field := #untouched.
	self
		should: [ self escapingBlock ensure: [ field := #unwound ] ]
		raise: BlockCannotReturn
		withExceptionDo: [ :error | self assert: field equals: #untouched ]
]

{ #category : #tests }
ClosureTest >> testCannotReturnIntoAnotherProcess [
	self assert: self returnFromAnotherProcess equals: #stayed.
	self assert: field equals: BlockCannotReturn
]

{ #category : #private }
ClosureTest >> counter [
	| count |
	count := 0.
	^ [ count := count + 1 ]
]

{ #category : #private }
ClosureTest >> find: anObject in: rows [
	rows do: [ :row | row do: [ :each | each = anObject ifTrue: [ ^ row ] ] ].
	^ nil
]

{ #category : #private }
ClosureTest >> nest: depth exit: aBlock [
	depth = 0 ifTrue: [ aBlock value ].
	self nest: depth - 1 exit: (aBlock ifNil: [ [ ^ { depth } ] ]).
	^ #fellThrough
]

{ #category : #private }
ClosureTest >> descend: depth then: aBlock [
	depth = 0 ifTrue: aBlock ifFalse: [ self descend: depth - 1 then: aBlock ]
]

{ #category : #private }
ClosureTest >> returnThroughUnwindBlocks [
	[ [ [ ^ #returned ] ensure: [ field add: #inner ] ] ifCurtailed: [ field add: #curtailed ] ] ensure: [ field add: #outer ].
	^ #fellThrough
]

{ #category : #private }
ClosureTest >> returnTwice [
	[ ^ 1 ] ensure: [ ^ 2 ]
]

{ #category : #private }
ClosureTest >> escapingBlock [
	^ [ ^ 42 ]
]

{ #category : #private }
ClosureTest >> returnFromAnotherProcess [
	[ [ [ ^ #left ] ensure: [ nil ] ] on: Error do: [ :error | field := error class ] ] forkAndWait.
	^ #stayed
]
