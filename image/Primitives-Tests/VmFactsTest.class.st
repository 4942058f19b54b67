"
What the VM answers about itself and about the sizes of objects.
"
Class {
	#name : #VmFactsTest,
	#superclass : #TestCase,
	#category : #'Primitives-Tests'
}

{ #category : #support }
VmFactsTest >> bytesOfNew: aClass sized: count [
	^ aClass withArgs: { count } executeMethod: VmFacts class >> #bytesOfInstanceSized:
]

{ #category : #support }
VmFactsTest >> bytesOfNew: aClass [
	^ aClass withArgs: #() executeMethod: VmFacts class >> #bytesOfInstance
]

{ #category : #tests }
VmFactsTest >> testSizeOfAnObject [
	self assert: ({ 3. Object new. 1 @ 2. ByteArray new: 9. Array new: 254. Array new: 255 } collect: [ :each | VmFacts bytesOf: each ])
		equals: #(0 16 24 24 2040 2056)
]

{ #category : #tests }
VmFactsTest >> testSizeOfAnInstanceToBe [
	self assert: (self bytesOfNew: Point) equals: 24.
	{ Array. WeakArray. ByteArray. DoubleByteArray. WordArray. DoubleWordArray } do: [ :class |
		#(0 1 9 255 5000) do: [ :count |
			self assert: (self bytesOfNew: class sized: count) equals: (VmFacts bytesOf: (class new: count)) ] ]
]

{ #category : #tests }
VmFactsTest >> testSizeOfWhatCannotBeMade [
	"Cog gives no reason for some of these failures."
	{ self bytesOfNew: Array. self bytesOfNew: SmallInteger. self bytesOfNew: Point sized: 1 } do: [ :each |
		self assert: (#( nil #'bad receiver' ) includes: each) ].
	{ self bytesOfNew: Array sized: -1. self bytesOfNew: Array sized: nil } do: [ :each |
		self assert: (#( nil #'bad argument' ) includes: each) ].
	"Cog answers a number for this one."
	HostLink isAttached ifTrue: [ self assert: (self bytesOfNew: DoubleWordArray sized: SmallInteger maxVal) isSymbol ]
]

{ #category : #tests }
VmFactsTest >> testBytecodeSets [
	self assert: (VmFacts bytecodeSets includes: 'EncoderForSistaV1')
]

{ #category : #tests }
VmFactsTest >> testDeclaringSeveralSetsChangesTheFormat [
	| before |
	before := VmFacts declaresSeveralSets.
	[ self assert: (VmFacts declaresSeveralSets: true).
	self assert: VmFacts imageFormat equals: 68533.
	self assert: (#( nil #'bad argument' ) includes: (VmFacts declaresSeveralSets: nil)).
	self deny: (VmFacts declaresSeveralSets: false).
	self assert: VmFacts imageFormat equals: 68021 ]
		ensure: [ VmFacts declaresSeveralSets: before ]
]

{ #category : #tests }
VmFactsTest >> testVersions [
	self requireCompiler.
	self assert: (VmFacts interpreterVersion includesSubstring: VmFacts version).
	self assert: (VmFacts platformVersion includesSubstring: 'Date: 20')
]

{ #category : #tests }
VmFactsTest >> testEntropyFillsAllOfItsArgument [
	| bytes |
	self requireCompiler.
	bytes := ByteArray new: 70000.
	self assert: (VmFacts gatherEntropyInto: bytes).
	self assert: (bytes first: 64) asSet size > 16.
	self assert: (bytes last: 64) asSet size > 16.
	self assert: (VmFacts gatherEntropyInto: (Array new: 8)) equals: #'bad argument'.
	self assert: (VmFacts gatherEntropyInto: bytes beReadOnlyObject) equals: #'no modification'
]

{ #category : #tests }
VmFactsTest >> testBytesLeftTakesAFlag [
	self assert: (VmFacts bytesLeft: true) > 0
]

{ #category : #tests }
VmFactsTest >> testDoingNothingSucceeds [
	self assert: VmFacts doNothing equals: VmFacts
]
