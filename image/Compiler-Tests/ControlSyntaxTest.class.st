"
I check that the control messages that compile to jumps behave as the sends would.
"
Class {
	#name : 'ControlSyntaxTest',
	#superclass : 'TestCase',
	#category : 'Compiler-Tests'
}

{ #category : 'tests' }
ControlSyntaxTest >> testConditionalsAnswerTheirBranch [
	self
		assert: (#( true false ) collect: [ :b |
			{ b ifTrue: [ 1 ]. b ifFalse: [ 2 ]. b ifTrue: [ 3 ] ifFalse: [ 4 ]. b ifFalse: [ 5 ] ifTrue: [ 6 ]. b ifTrue: [ ] } ])
		equals: #( #( 1 nil 3 6 nil ) #( nil 2 4 5 nil ) )
]

{ #category : 'tests' }
ControlSyntaxTest >> testNestedAndOrAgreeWithTheEagerOperators [
	0 to: 7 do: [ :bits |
		| a b c |
		a := bits anyMask: 1.
		b := bits anyMask: 2.
		c := bits anyMask: 4.
		self assert: (a and: [ b or: [ c ] ]) equals: a & (b | c).
		self assert: ((a or: [ b ]) and: [ c ]) equals: a | b & c.
		self assert: (((a and: [ b ]) or: [ c ]) ifTrue: [ true ] ifFalse: [ false ]) equals: a & b | c.
		self assert: ((a or: [ b and: [ c ] ]) ifFalse: [ false ] ifTrue: [ true ]) equals: a | (b & c) ]
]

{ #category : 'tests' }
ControlSyntaxTest >> testAndOrAnswerAnyObject [
	self assert: (true and: [ 3 ]) equals: 3.
	self assert: (false or: [ ]) equals: nil.
	self assert: (false and: [ self error: 'evaluated' ]) equals: false
]

{ #category : 'tests' }
ControlSyntaxTest >> testNilTests [
	self
		assert: (#( nil 7 ) collect: [ :x |
			{ x ifNil: [ 1 ]. x ifNotNil: [ 2 ]. x ifNotNil: [ :y | y + 1 ].
			x ifNil: [ 3 ] ifNotNil: [ :y | y + 2 ]. x ifNotNil: [ :y | [ y ] value ] ifNil: [ 4 ] } ])
		equals: #( #( 1 nil nil 3 4 ) #( 7 2 8 9 7 ) )
]

{ #category : 'tests' }
ControlSyntaxTest >> testWhileLoops [
	| n |
	n := 0.
	self assert: ([ n < 3 ] whileTrue: [ n := n + 1 ]) equals: nil.
	[ n >= 6 ] whileFalse: [ n := n + 1 ].
	[ n := n + 1. n < 9 ] whileTrue.
	[ (n := n + 1) = 12 ] whileFalse.
	self assert: n equals: 12.
	self assert: (self firstSquareAbove: 50) equals: 64
]

{ #category : 'tests' }
ControlSyntaxTest >> testCountingLoops [
	| seen limit |
	seen := OrderedCollection new.
	limit := 3.
	self assert: (2 to: limit do: [ :i | limit := 10. seen add: i ]) equals: 2.
	5 to: 1 by: -2 do: [ :i | seen add: i ].
	0 to: 1 by: 0.5 do: [ :i | seen add: i ].
	1 to: 0 do: [ :i | seen add: #never ].
	SmallInteger maxVal to: SmallInteger maxVal + 1 do: [ :i | seen add: i - SmallInteger maxVal ].
	self assert: seen asArray equals: #( 2 3 5 3 1 0 0.5 1.0 0 1 )
]

{ #category : 'tests' }
ControlSyntaxTest >> testLoopsAmongPendingOperands [
	| sum |
	sum := 0.
	self assert: { 1. 5 to: 100 do: [ :i | sum := sum + i ]. [ sum > 0 ] whileFalse. sum } equals: #( 1 5 nil 5040 )
]

{ #category : 'tests' }
ControlSyntaxTest >> testBlocksInVariablesAreSent [
	| block |
	block := [ 3 ].
	self assert: (true ifTrue: block) equals: 3.
	self assert: (nil ifNil: block) equals: 3.
	self assert: (true ifTrue: [ 1 ]; ifFalse: [ 2 ]; ifTrue: [ 4 ]) equals: 4
]

{ #category : 'tests' }
ControlSyntaxTest >> testConditionMustBeBoolean [
	self should: [ 3 ifTrue: [ 4 ] ] raise: Error.
	self should: [ (true and: [ nil ]) ifTrue: [ 4 ] ] raise: Error
]

{ #category : 'tests' }
ControlSyntaxTest >> testTemporariesOfInlinedBlocksStartAsNil [
	| seen |
	seen := OrderedCollection new.
	1 to: 2 do: [ :i | | fresh | seen add: fresh. fresh := i ].
	1 to: 2 do: [ :i | | once | i = 1 ifTrue: [ once := i ]. seen add: once ].
	self assert: seen asArray equals: #( nil nil 1 nil )
]

{ #category : 'tests' }
ControlSyntaxTest >> testCascades [
	self assert: (3 + 4; * 10; negated) equals: -3.
	self assert: (OrderedCollection new add: 1; add: 2; yourself) asArray equals: #( 1 2 ).
	self assert: { self isPoint. super yourself; isPoint } equals: #( true false )
]

{ #category : 'private' }
ControlSyntaxTest >> isPoint [
	"Something for super to pass over."
	^ true
]

{ #category : 'private' }
ControlSyntaxTest >> firstSquareAbove: limit [
	| n |
	n := 0.
	[ n := n + 1. n * n > limit ifTrue: [ ^ n * n ] ] repeat
]
