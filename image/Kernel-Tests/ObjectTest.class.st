"
The protocol that all objects share.
"
Class {
	#name : #ObjectTest,
	#superclass : #TestCase,
	#category : #'Kernel-Tests'
}

{ #category : #tests }
ObjectTest >> testEqualityIsIdentity [
	| object |
	object := Object new.
	self assert: object = object.
	self assert: object ~= Object new.
	self assert: object ~~ object copy.
	self assert: object hash equals: object hash
]

{ #category : #tests }
ObjectTest >> testPrinting [
	self assert: ({ Object new. Mirror new. nil. true. false. Object class } collect: [ :each | each printString ])
		equals: #('an Object' 'a Mirror' 'nil' 'true' 'false' 'Object class').
	self assert: (Object new printStringLimitedTo: 4) equals: 'an O...'
]

{ #category : #tests }
ObjectTest >> testStoreStringRebuildsTheObject [
	| copy |
	self requireCompiler.
	copy := Compiler evaluate: (PrimitiveSubject new first: 'it''s'; second: 1 / 2) storeString.
	self assert: { copy class. copy first. copy second } equals: { PrimitiveSubject. 'it''s'. 1 / 2 }
]

{ #category : #tests }
ObjectTest >> testCopySharesParts [
	| original |
	original := PrimitiveSubject new first: Object new.
	self assert: original copy first identicalTo: original first.
	self assert: (PrimitiveSubject new copyFrom: original) first identicalTo: original first
]

{ #category : #tests }
ObjectTest >> testUniqueObjectsAreTheirOwnCopies [
	{ nil. true. 3. $a. #a. Smalltalk } do: [ :each | self assert: each copy identicalTo: each; assert: each deepCopy identicalTo: each ]
]

{ #category : #tests }
ObjectTest >> testDeepCopyKeepsSharingAndCycles [
	| original copy |
	original := PrimitiveSubject new.
	original first: { original. 'text' copy. Object }; second: (original first at: 2).
	copy := original deepCopy.
	self assert: (copy first at: 1) identicalTo: copy.
	self assert: (copy first at: 2) identicalTo: copy second.
	self deny: copy second identicalTo: original second.
	self assert: (copy first at: 3) identicalTo: Object
]

{ #category : #tests }
ObjectTest >> testDeepCopyOfHashedCollection [
	| copy |
	copy := ((1 to: 20) collect: [ :each | Object new ]) asSet deepCopy.
	self assert: (copy allSatisfy: [ :each | copy includes: each ])
]

{ #category : #tests }
ObjectTest >> testIndexErrors [
	self should: [ (Array new: 1) basicAt: 2 ] raise: SubscriptOutOfBounds withExceptionDo: [ :error | self assert: error subscript equals: 2 ].
	self should: [ (Array new: 1) at: 0 put: 1 ] raise: SubscriptOutOfBounds.
	self should: [ (Array new: 1) at: 'one' ] raise: Error.
	self should: [ Object new at: 1 ] raise: Error.
	self should: [ (ByteArray new: 1) basicAt: 1 put: 256 ] raise: Error
]

{ #category : #tests }
ObjectTest >> testInstanceVariablesByName [
	| point |
	point := 1 @ 2.
	point instVarNamed: 'y' put: 5.
	self assert: { point instVarNamed: #x. point instVarAt: 2 } equals: #(1 5).
	self should: [ point instVarNamed: 'z' ] raise: Error.
	self should: [ point instVarAt: 3 ] raise: SubscriptOutOfBounds
]

{ #category : #tests }
ObjectTest >> testKindAndProtocol [
	self assert: (3 isKindOf: Number).
	self deny: (3 isMemberOf: Number).
	self assert: (3 respondsTo: #printString).
	self deny: (3 respondsTo: #frobnicate)
]

{ #category : #tests }
ObjectTest >> testDependents [
	| model dependent |
	model := Object new.
	dependent := RecordingProxy new.
	model addDependent: dependent; addDependent: dependent; changed: #size; removeDependent: dependent; changed.
	self assert: dependent recordedMessages asArray equals: { Message selector: #update: argument: #size }
]

{ #category : #tests }
ObjectTest >> testMessages [
	| message |
	message := Message selector: #between:and: arguments: #(1 5).
	self assert: message printString equals: 'between: 1 and: 5'.
	self assert: (message sendTo: 3).
	self assert: (MessageSend receiver: 3 selector: #+ argument: 4) value equals: 7.
	self assert: ((MessageSend receiver: 3 selector: #+) cull: 1) equals: 4
]
