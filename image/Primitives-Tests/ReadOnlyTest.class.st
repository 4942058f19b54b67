"
The write barrier, for bytecodes and for primitives.
"
Class {
	#name : #ReadOnlyTest,
	#superclass : #TestCase,
	#category : #'Primitives-Tests'
}

{ #category : #tests }
ReadOnlyTest >> testFlag [
	| object |
	object := Object new.
	self deny: (object setIsReadOnlyObject: true).
	self assert: object isReadOnlyObject.
	self assert: (object setIsReadOnlyObject: false).
	self deny: object isReadOnlyObject.
	self assert: 3 isReadOnlyObject
]

{ #category : #tests }
ReadOnlyTest >> testAssignmentIsRefused [
	| subject |
	subject := PrimitiveSubject new beReadOnlyObject.
	self should: [ subject second: 5 ] raise: ModificationForbidden withExceptionDo: [ :error |
		self assert: { error object. error index. error newValue } equals: { subject. 2. 5 } ].
	self assert: subject second equals: nil
]

{ #category : #tests }
ReadOnlyTest >> testResumingSkipsTheAssignment [
	| subject |
	subject := PrimitiveSubject new beReadOnlyObject.
	self assert: ([ subject first: 1 thenAnswer: 2 ] on: ModificationForbidden do: [ :error | error resume ]) equals: #(1 2).
	self assert: subject first equals: nil
]

{ #category : #tests }
ReadOnlyTest >> testRetry [
	| subject array |
	subject := PrimitiveSubject new beReadOnlyObject.
	array := (Array new: 1) beReadOnlyObject.
	[ subject first: 1. array at: 1 put: 2 ] on: ModificationForbidden do: [ :error |
		error object beWritableObject.
		error retryModification ].
	self assert: { subject first. array first } equals: #(1 2)
]

{ #category : #tests }
ReadOnlyTest >> testIndexedStoresAreRefused [
	{ Array with: 1. ByteArray with: 1. WordArray with: 1. 'a' copy } do: [ :each |
		each beReadOnlyObject.
		self should: [ each at: 1 put: each first ] raise: ModificationForbidden ]
]

{ #category : #tests }
ReadOnlyTest >> testBulkStoresAreRefused [
	| bytes |
	bytes := (ByteArray new: 2) beReadOnlyObject.
	self should: [ bytes replaceFrom: 1 to: 2 with: #[1 2] startingAt: 1 ] raise: ModificationForbidden.
	self should: [ bytes atAllPut: 1 ] raise: ModificationForbidden.
	self assert: bytes equals: #[0 0]
]

{ #category : #tests }
ReadOnlyTest >> testReflectiveStoresAreRefused [
	| subject |
	subject := PrimitiveSubject new beReadOnlyObject.
	self should: [ subject instVarAt: 1 put: 1 ] raise: ModificationForbidden.
	self should: [ subject becomeForward: Object new ] raise: PrimitiveFailed.
	self should: [ Point adoptInstance: subject ] raise: PrimitiveFailed
]

{ #category : #tests }
ReadOnlyTest >> testCopyIsWritable [
	self deny: (Array new: 1) beReadOnlyObject shallowCopy isReadOnlyObject
]

{ #category : #tests }
ReadOnlyTest >> testBarrierRaisedInHotLoop [
	| subject |
	subject := PrimitiveSubject new.
	self
		should: [ 1 to: 6000 do: [ :each | subject first: each. each = 5000 ifTrue: [ subject beReadOnlyObject ] ] ]
		raise: ModificationForbidden.
	self assert: subject first equals: 5000
]
