"
What a method learns when its primitive fails.
"
Class {
	#name : #ErrorCodeTest,
	#superclass : #TestCase,
	#category : #'Primitives-Tests'
}

{ #category : #running }
ErrorCodeTest >> setUp [
	"Cog can lose the error code once it has compiled a method to machine code."
	Smalltalk voidCodeCaches.
	Object flushCache
]

{ #category : #tests }
ErrorCodeTest >> testBadIndex [
	self assert: (PrimitiveSubject new codeOf: #(1) at: 2) equals: #'bad index'
]

{ #category : #tests }
ErrorCodeTest >> testBadReceiver [
	self assert: (PrimitiveSubject new codeOf: Object new at: 1) equals: #'bad receiver'
]

{ #category : #tests }
ErrorCodeTest >> testBadArgument [
	self assert: (PrimitiveSubject new codeOf: #(1) at: nil) equals: #'bad argument'.
	self assert: (PrimitiveSubject new codeOf: (ByteArray new: 1) at: 1 put: 256) equals: #'bad argument'
]

{ #category : #tests }
ErrorCodeTest >> testNoModification [
	self assert: (PrimitiveSubject new codeOf: (Array new: 1) beReadOnlyObject at: 1 put: 1) equals: #'no modification'
]

{ #category : #tests }
ErrorCodeTest >> testMissingNamedPrimitive [
	self assert: PrimitiveSubject new codeOfMissingPrimitive equals: #'not found'
]

{ #category : #tests }
ErrorCodeTest >> testUnassignedPrimitiveRunsTheMethod [
	self assert: PrimitiveSubject new unassignedPrimitive equals: #failed
]

{ #category : #tests }
ErrorCodeTest >> testCodeReachesTheException [
	self should: [ Mirror slotOf: 1 @ 2 at: 3 ] raise: PrimitiveFailed withExceptionDo: [ :error |
		self assert: error errorCode equals: #'bad index'.
		self assert: error selector equals: #slotOf:at: ]
]

{ #category : #tests }
ErrorCodeTest >> testImpossibleAllocation [
	self should: [ Array new: -1 ] raise: Error.
	self should: [ Array new: (2 raisedTo: 55) ] raise: OutOfMemory.
	self should: [ SmallInteger basicNew ] raise: Error.
	self should: [ Object basicNew: 3 ] raise: Error
]
