"
A set that does not keep its elements alive. They are the keys of a weak dictionary.
"
Class {
	#name : 'WeakSet',
	#superclass : 'Collection',
	#instVars : [ 'table' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
WeakSet class >> new: capacity [
	^ self new
]

{ #category : 'initialization' }
WeakSet >> initialize [
	table := WeakKeyDictionary new
]

{ #category : 'adding' }
WeakSet >> add: anObject [
	table at: anObject put: true.
	^ anObject
]

{ #category : 'removing' }
WeakSet >> remove: anObject ifAbsent: aBlock [
	table removeKey: anObject ifAbsent: [ ^ aBlock value ].
	^ anObject
]

{ #category : 'testing' }
WeakSet >> includes: anObject [
	^ table includesKey: anObject
]

{ #category : 'enumerating' }
WeakSet >> do: aBlock [
	table keysDo: aBlock
]

{ #category : 'converting' }
WeakSet >> asArray [
	^ table keys
]

{ #category : 'copying' }
WeakSet >> postCopy [
	table := table copy
]
