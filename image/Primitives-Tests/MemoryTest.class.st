"
The garbage collector as a program sees it: weak slots, ephemerons, pinning and enumeration.
"
Class {
	#name : #MemoryTest,
	#superclass : #TestCase,
	#category : #'Primitives-Tests'
}

{ #category : #tests }
MemoryTest >> testWeakSlotLetsGo [
	| weak kept |
	weak := WeakArray new: 3.
	kept := Object new.
	weak at: 1 put: kept; at: 3 put: 42.
	self storeGarbageIn: weak at: 2.
	Smalltalk garbageCollect.
	self assert: { weak at: 1. weak at: 2. weak at: 3 } equals: { kept. nil. 42 }
]

{ #category : #tests }
MemoryTest >> testEphemeronKeepsValueWhileKeyLives [
	| key ephemeron |
	key := Object new.
	ephemeron := Ephemeron key: key value: (Array with: 7).
	Smalltalk garbageCollectMost; garbageCollect.
	self letFinalizerRun.
	self assert: ephemeron key identicalTo: key.
	self assert: ephemeron value equals: #(7)
]

{ #category : #tests }
MemoryTest >> testValueDoesNotKeepKeyAlive [
	| ephemeron |
	ephemeron := self ephemeronWhoseValueHoldsItsKey.
	Smalltalk garbageCollect.
	self letFinalizerRun.
	self assert: ephemeron key equals: nil
]

{ #category : #tests }
MemoryTest >> testKeyReachedThroughAnotherEphemeronLives [
	| root chain |
	root := Array with: Object new.
	chain := self chainFrom: root first.
	Smalltalk garbageCollect.
	self letFinalizerRun.
	self assert: (chain allSatisfy: [ :each | each key notNil ]).
	root at: 1 put: nil.
	3 timesRepeat: [ Smalltalk garbageCollect. self letFinalizerRun ].
	self assert: (chain allSatisfy: [ :each | each key isNil ])
]

{ #category : #tests }
MemoryTest >> testFinalization [
	| log kept |
	log := OrderedCollection new.
	kept := Object new.
	kept toFinalizeSend: #add: to: log with: #kept.
	self registerGarbageWith: log.
	2 timesRepeat: [ Smalltalk garbageCollect. self letFinalizerRun ].
	self assert: log asArray equals: #(garbage).
	WeakRegistry default remove: kept ifAbsent: [ self fail ]
]

{ #category : #tests }
MemoryTest >> testPinning [
	| bytes hash |
	bytes := ByteArray with: 9.
	hash := bytes identityHash.
	self deny: bytes pin.
	Smalltalk garbageCollect.
	self assert: bytes isPinned.
	self assert: { bytes first. bytes identityHash } equals: { 9. hash }.
	self deny: bytes copy isPinned.
	self assert: bytes unpin.
	self deny: bytes isPinned.
	self should: [ 3 pin ] raise: PrimitiveFailed
]

{ #category : #tests }
MemoryTest >> testOldObjectKeepsYoungOnes [
	| old |
	old := Array new: 1000.
	Smalltalk garbageCollect.
	1 to: 200000 do: [ :each | old at: each \\ 1000 + 1 put: each @ (Array new: 8) ].
	self assert: (old inject: 0 into: [ :sum :each | sum + each x ]) equals: 199500500
]

{ #category : #tests }
MemoryTest >> testLongChainSurvives [
	| chain length |
	1 to: 200000 do: [ :each | chain := { chain } ].
	Smalltalk garbageCollect.
	length := 0.
	[ chain isNil ] whileFalse: [ length := length + 1. chain := chain first ].
	self assert: length equals: 200000
]

{ #category : #tests }
MemoryTest >> testLargeObject [
	| bytes |
	bytes := ByteArray new: 40000000.
	bytes at: bytes size put: 1.
	self assert: { bytes first. bytes last } equals: #(0 1)
]

{ #category : #tests }
MemoryTest >> testEnumeration [
	| class instances |
	class := Object newAnonymousSubclass.
	self assert: class someInstance equals: nil.
	instances := { class new. class new }.
	self assertCollection: class allInstances hasSameElements: instances.
	self assert: (instances includes: class someInstance).
	self assert: (Smalltalk allObjects identityIncludes: instances)
]

{ #category : #tests }
MemoryTest >> testPointsTo [
	self assert: ({ self } pointsTo: self).
	self deny: ({ 1 } pointsTo: self)
]

{ #category : #private }
MemoryTest >> letFinalizerRun [
	(Delay forMilliseconds: 5) wait
]

{ #category : #private }
MemoryTest >> storeGarbageIn: anArray at: index [
	anArray at: index put: Object new
]

{ #category : #private }
MemoryTest >> registerGarbageWith: aLog [
	Object new toFinalizeSend: #add: to: aLog with: #garbage
]

{ #category : #private }
MemoryTest >> ephemeronWhoseValueHoldsItsKey [
	| key |
	key := Object new.
	^ Ephemeron key: key value: { key }
]

{ #category : #private }
MemoryTest >> chainFrom: aKey [
	| key |
	key := aKey.
	^ ((1 to: 3) collect: [ :each | Ephemeron key: key value: (key := Object new) ]) reversed
]
