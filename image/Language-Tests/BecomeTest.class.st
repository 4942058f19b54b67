"
Exchanging and forwarding identities, as seen from every kind of reference.
"
Class {
	#name : #BecomeTest,
	#superclass : #TestCase,
	#instVars : [
		'field'
	],
	#category : #'Language-Tests'
}

{ #category : #tests }
BecomeTest >> testExchange [
	| first second holder |
	first := Array with: 1.
	second := 'a longer object' copy.
	holder := { first. second }.
	field := first.
	first become: second.
	self assert: { first. second. field } equals: #('a longer object' #(1) 'a longer object').
	self assert: holder first identicalTo: first.
	self assert: holder second identicalTo: second
]

{ #category : #tests }
BecomeTest >> testExchangeOfEqualSizes [
	| first second |
	first := 1 @ 2.
	second := 3 -> 4.
	first become: second.
	self assert: { first key. second x } equals: #(3 1)
]

{ #category : #tests }
BecomeTest >> testExchangeLeavesHashesWithTheReferences [
	| first second hash |
	first := Object new.
	second := Array new: 3.
	hash := first identityHash.
	first become: second.
	self assert: first identityHash equals: hash
]

{ #category : #tests }
BecomeTest >> testForward [
	| old new block hash |
	old := Object new.
	new := Array with: 5.
	block := [ old ].
	hash := old identityHash.
	old becomeForward: new.
	self assert: old == new.
	self assert: (block value at: 1) equals: 5.
	self assert: new identityHash equals: hash
]

{ #category : #tests }
BecomeTest >> testForwardWithoutHash [
	| old new hash |
	old := Object new.
	new := Object new.
	old identityHash.
	hash := new identityHash.
	old becomeForward: new copyHash: false.
	self assert: old identityHash equals: hash
]

{ #category : #tests }
BecomeTest >> testForwardedArgumentOfPrimitive [
	| old target |
	old := Array new: 1.
	target := Array new: 2.
	field := { old }.
	old becomeForward: (Array with: 1 with: 2).
	target replaceFrom: 1 to: 2 with: field first startingAt: 1.
	self assert: target equals: #(1 2)
]

{ #category : #tests }
BecomeTest >> testChainSurvivesCollection [
	| objects |
	objects := (1 to: 5) collect: [ :each | Array with: each ].
	Smalltalk garbageCollect.
	1 to: 4 do: [ :index | (objects at: index) becomeForward: (objects at: index + 1) ].
	objects last becomeForward: (Array with: 6).
	Smalltalk garbageCollectMost; garbageCollect.
	self assert: objects asIdentitySet asArray equals: #(#(6))
]

{ #category : #tests }
BecomeTest >> testReceiverOfRunningMethod [
	| first second |
	first := self class new.
	second := self class new.
	self assert: (first forwardTo: second thenStore: 7) identicalTo: second.
	self assert: (second instVarNamed: 'field') equals: 7
]

{ #category : #tests }
BecomeTest >> testInHotLoop [
	| first second total |
	first := Array with: 1.
	second := ByteArray with: 2.
	total := 0.
	1 to: 6000 do: [ :each |
		total := total + (first at: 1).
		each = 5000 ifTrue: [ first become: second ] ].
	self assert: total equals: 7000
]

{ #category : #tests }
BecomeTest >> testManyAtOnce [
	| old new |
	old := { Object new. Object new }.
	new := { 'a' copy. 'b' copy }.
	old elementsForwardIdentityTo: new.
	self assert: old equals: #('a' 'b')
]

{ #category : #tests }
BecomeTest >> testRefusals [
	self should: [ 3 become: Object new ] raise: PrimitiveFailed.
	self should: [ Object new become: $a ] raise: PrimitiveFailed.
	self should: [ { Object new } elementsExchangeIdentityWith: #() ] raise: PrimitiveFailed
]

{ #category : #private }
BecomeTest >> forwardTo: anObject thenStore: aValue [
	self becomeForward: anObject.
	field := aValue.
	^ self
]
