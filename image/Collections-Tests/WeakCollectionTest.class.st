"
Weak collections lose what nothing else holds, and keep the rest.
"
Class {
	#name : 'WeakCollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
WeakCollectionTest >> collectAfter: aBlock [
	"The block's garbage is in no live context by the time of the collection."
	aBlock value.
	Smalltalk garbageCollect
]

{ #category : 'tests' }
WeakCollectionTest >> testWeakArray [
	| array kept |
	kept := Object new.
	array := WeakArray new: 2.
	self collectAfter: [ array at: 1 put: kept; at: 2 put: Object new. nil ].
	self assert: array asArray equals: { kept. nil }
]

{ #category : 'tests' }
WeakCollectionTest >> testWeakKeys [
	| table kept |
	kept := (1 to: 20) collect: [ :each | Object new ].
	table := WeakKeyDictionary new.
	self collectAfter: [ kept do: [ :each | table at: Object new put: 0; at: each put: 1 ] ].
	self assert: table size equals: 20.
	self assert: (kept sum: [ :each | table removeKey: each ]) equals: 20.
	self should: [ table at: nil put: 1 ] raise: Error
]

{ #category : 'tests' }
WeakCollectionTest >> testWeakValues [
	| table |
	table := WeakValueDictionary new.
	self collectAfter: [ table at: #gone put: Object new; at: #kept put: self. nil ].
	self assert: table keys equals: #( kept ).
	self assert: (table at: #gone ifAbsentPut: [ 1 ]) equals: 1
]

{ #category : 'tests' }
WeakCollectionTest >> testWeakSet [
	| set |
	set := WeakSet with: self.
	self collectAfter: [ set add: Object new. nil ].
	self assert: set asArray equals: { self }
]
