"
Conditionals and loops, both as jumps and as real messages.
"
Class {
	#name : #ControlTest,
	#superclass : #TestCase,
	#category : #'Language-Tests'
}

{ #category : #tests }
ControlTest >> testConditionalsAnswerNilWithoutABranch [
	self assert: { false ifTrue: [ 1 ]. true ifFalse: [ 1 ]. true ifTrue: [  ]. nil ifNotNil: [ 1 ] } equals: #(nil nil nil nil)
]

{ #category : #tests }
ControlTest >> testSentConditionalsAgreeWithJumps [
	| one two |
	one := [ 1 ].
	two := [ 2 ].
	#(true false) do: [ :each |
		self assert: (each ifTrue: one) equals: (each ifTrue: [ 1 ]).
		self assert: (each ifFalse: one) equals: (each ifFalse: [ 1 ]).
		self assert: (each ifTrue: one ifFalse: two) equals: (each ifTrue: [ 1 ] ifFalse: [ 2 ]).
		self assert: (each ifFalse: one ifTrue: two) equals: (each ifFalse: [ 1 ] ifTrue: [ 2 ]).
		self assert: (each and: one) equals: (each and: [ 1 ]).
		self assert: (each or: one) equals: (each or: [ 1 ]) ]
]

{ #category : #tests }
ControlTest >> testSentNilTestsAgreeWithJumps [
	| one echo |
	one := [ 1 ].
	echo := [ :value | { value } ].
	#(nil 7) do: [ :each |
		self assert: (each ifNil: one) equals: (each ifNil: [ 1 ]).
		self assert: (each ifNotNil: echo) equals: (each ifNotNil: [ :value | { value } ]).
		self assert: (each ifNil: one ifNotNil: echo) equals: (each ifNil: [ 1 ] ifNotNil: [ :value | { value } ]).
		self assert: (each ifNotNil: echo ifNil: one) equals: (each ifNotNil: [ :value | { value } ] ifNil: [ 1 ]) ]
]

{ #category : #tests }
ControlTest >> testShortCircuit [
	self deny: (false and: [ self fail ]).
	self assert: (true or: [ self fail ])
]

{ #category : #tests }
ControlTest >> testLogic [
	self assert: { true & false. true & true. false | true. false | false. true not } equals: #(false true true false false).
	self assert: { true xor: true. true xor: false. false eqv: false. false ==> false. true ==> false } equals: #(false true true true false)
]

{ #category : #tests }
ControlTest >> testWhileLoops [
	| count condition body |
	count := 0.
	self assert: ([ count < 5 ] whileTrue: [ count := count + 1 ]) equals: nil.
	[ (count := count + 1) >= 8 ] whileFalse.
	self assert: count equals: 8.
	condition := [ count < 12 ].
	body := [ count := count + 1 ].
	condition whileTrue: body.
	self assert: count equals: 12.
	body doWhileTrue: condition.
	self assert: count equals: 13
]

{ #category : #tests }
ControlTest >> testCountedLoops [
	| seen |
	seen := OrderedCollection new.
	1 to: 0 do: [ :each | seen add: #never ].
	10 to: 1 by: -4 do: [ :each | seen add: each ].
	0.5 to: 2 do: [ :each | seen add: each ].
	self assert: seen asArray equals: #(10 6 2 0.5 1.5)
]

{ #category : #tests }
ControlTest >> testLimitIsEvaluatedOnce [
	| limit rounds |
	limit := 3.
	rounds := 0.
	1 to: limit do: [ :each | limit := 10. rounds := rounds + 1 ].
	self assert: rounds equals: 3
]

{ #category : #tests }
ControlTest >> testCounterCrossesIntoLargeIntegers [
	| classes |
	classes := OrderedCollection new.
	SmallInteger maxVal to: SmallInteger maxVal + 1 do: [ :each | classes add: each class ].
	self assert: classes asArray equals: { SmallInteger. LargePositiveInteger }
]

{ #category : #tests }
ControlTest >> testHotLoopChangesType [
	| total |
	total := 0.
	1 to: 20000 do: [ :each | total := total + (each = 15000 ifTrue: [ 0.5 ] ifFalse: [ 1 ]) ].
	self assert: total equals: 19999.5
]

{ #category : #tests }
ControlTest >> testHotLoopOverflows [
	| total |
	total := SmallInteger maxVal - 15000.
	20000 timesRepeat: [ total := total + 1 ].
	self assert: total - SmallInteger maxVal equals: 5000
]

{ #category : #tests }
ControlTest >> testValueWithExit [
	| count |
	count := 0.
	[ :exit | [ (count := count + 1) = 3 ifTrue: exit ] repeat ] valueWithExit.
	self assert: count equals: 3
]

{ #category : #tests }
ControlTest >> testCaseOf [
	self assert: (2 caseOf: { [ 1 ] -> [ #one ]. [ 1 + 1 ] -> [ #two ] }) equals: #two.
	self assert: (3 caseOf: { [ 1 ] -> [ #one ] } otherwise: [ #other ]) equals: #other.
	self should: [ 3 caseOf: { [ 1 ] -> [ #one ] } ] raise: Error
]

{ #category : #tests }
ControlTest >> testMustBeBoolean [
	self should: [ 3 ifTrue: [ 1 ] ] raise: NonBooleanReceiver withExceptionDo: [ :error | self assert: error object equals: 3 ].
	self should: [ nil or: [ true ] ] raise: NonBooleanReceiver.
	self should: [ [ 'no' ] whileTrue: [ self fail ] ] raise: NonBooleanReceiver
]
