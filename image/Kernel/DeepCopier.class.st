"
I copy a graph of objects, keeping its sharing and its cycles. Objects that stand for themselves
(symbols, classes, code, processes and whatever answers itself to shallowCopy) are not copied.
"
Class {
	#name : #DeepCopier,
	#superclass : #Object,
	#instVars : [
		'copies',
		'pending'
	],
	#category : #Kernel
}

{ #category : #initialization }
DeepCopier >> initialize [
	copies := IdentityDictionary new.
	pending := OrderedCollection new
]

{ #category : #copying }
DeepCopier >> copyOf: anObject [
	| root made |
	root := self counterpartOf: anObject.
	made := OrderedCollection new.
	[ pending isEmpty ] whileFalse: [ self replacePartsOf: (made add: pending removeLast) ].
	"Copies have new identity hashes, so tables that hold them must be laid out again."
	made reverseDo: [ :each | (each respondsTo: #rehash) ifTrue: [ each rehash ] ].
	^ root
]

{ #category : #private }
DeepCopier >> counterpartOf: anObject [
	(self shares: anObject) ifTrue: [ ^ anObject ].
	^ copies at: anObject ifAbsentPut: [
		| copy |
		copy := anObject shallowCopy.
		(copy ~~ anObject and: [ copy class isPointers ]) ifTrue: [ pending add: copy ].
		copy ]
]

{ #category : #private }
DeepCopier >> replacePartsOf: aCopy [
	1 to: aCopy class instSize + aCopy basicSize do: [ :index |
		aCopy instVarAt: index put: (self counterpartOf: (aCopy instVarAt: index)) ]
]

{ #category : #private }
DeepCopier >> shares: anObject [
	^ anObject class isImmediateClass or: [
		{ Symbol. Behavior. BlockClosure. CompiledCode. Context. Process }
			anySatisfy: [ :each | anObject class includesBehavior: each ] ]
]
