"
I check that blocks see the variables that they should, whether those are copied or shared.
"
Class {
	#name : 'ClosureSyntaxTest',
	#superclass : 'TestCase',
	#instVars : [ 'field' ],
	#category : 'Compiler-Tests'
}

{ #category : 'tests' }
ClosureSyntaxTest >> testBlocksShareAssignedVariables [
	| count increment read |
	count := 0.
	increment := [ count := count + 1 ].
	read := [ [ count ] value ].
	increment value; value.
	self assert: read value equals: 2.
	count := 10.
	self assert: read value equals: 10
]

{ #category : 'tests' }
ClosureSyntaxTest >> testAssignmentAfterCapture [
	| late block |
	block := [ late ].
	late := 5.
	self assert: block value equals: 5
]

{ #category : 'tests' }
ClosureSyntaxTest >> testAssignmentInTheNextTurnOfALoop [
	| last blocks |
	blocks := OrderedCollection new.
	1 to: 3 do: [ :i | last := i. blocks add: [ last ] ].
	self assert: (blocks collect: #value) asArray equals: #( 3 3 3 )
]

{ #category : 'tests' }
ClosureSyntaxTest >> testEachTurnOfALoopHasItsOwnVariables [
	| blocks |
	blocks := OrderedCollection new.
	1 to: 3 do: [ :i | | own | blocks add: [ own + i ]. own := i * 10 ].
	self assert: (blocks collect: #value) asArray equals: #( 11 22 33 )
]

{ #category : 'tests' }
ClosureSyntaxTest >> testEachCallOfABlockHasItsOwnTemporaries [
	| factorial counter first second |
	factorial := [ :n | | rest | n = 0 ifTrue: [ 1 ] ifFalse: [ rest := factorial value: n - 1. n * rest ] ].
	self assert: (factorial value: 5) equals: 120.
	counter := [ | count | count := 0. [ count := count + 1 ] ].
	first := counter value.
	second := counter value.
	self assert: { first value. first value. second value } equals: #( 1 2 1 ).
	self assert: [ | unset | unset ] value equals: nil
]

{ #category : 'tests' }
ClosureSyntaxTest >> testInnerNamesHideOuterOnes [
	| name |
	name := 1.
	field := 2.
	self assert: ([ :name | | field | field := name. field ] value: 3) equals: 3.
	self assert: { name. field } equals: #( 1 2 )
]

{ #category : 'tests' }
ClosureSyntaxTest >> testReturnFromNestedBlocks [
	self assert: (self firstPairSummingTo: 5) equals: #( 2 3 )
]

{ #category : 'tests' }
ClosureSyntaxTest >> testManyArguments [
	self assert: (self a: 1 b: 2 c: 3 d: 4 e: 5 f: 6 g: 7 h: 8 i: 9 j: 10 k: 11 l: 12 m: 13) equals: #( 1 9 13 )
]

{ #category : 'tests' }
ClosureSyntaxTest >> testPrimitiveErrorCodeReachesOnlyItsVariable [
	self assert: (self failingSlotAt: 99) equals: #( #'bad index' nil )
]

{ #category : 'tests' }
ClosureSyntaxTest >> testContextsKnowTheirLine [
	| first second |
	first := thisContext sourceLocation substrings: ':'.
	second := [
		thisContext sourceLocation ] value substrings: ':'.
	self assert: first first equals: 'Compiler-Tests/ClosureSyntaxTest.class.st'.
	self assert: second last asNumber equals: first last asNumber + 2
]

{ #category : 'private' }
ClosureSyntaxTest >> firstPairSummingTo: sum [
	#( 1 2 3 ) do: [ :a | #( 1 2 3 ) do: [ :b | a + b = sum ifTrue: [ ^ { a. b } ] ] ].
	^ nil
]

{ #category : 'private' }
ClosureSyntaxTest >> a: a b: b c: c d: d e: e f: f g: g h: h i: i j: j k: k l: l m: m [
	^ [ { a. i. m } ] value
]

{ #category : 'private' }
ClosureSyntaxTest >> failingSlotAt: index [
	<primitive: 173 error: code>
	| other |
	^ { code. other }
]
