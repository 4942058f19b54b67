"
A hash table with open addressing: an entry lies at the slot for its hash, or at the next
vacant (nil) one. The table has a prime size and is at most three quarters full, so a search ends.
"
Class {
	#name : 'HashedCollection',
	#superclass : 'Collection',
	#instVars : [ 'tally', 'array' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
HashedCollection class >> new [
	^ self basicNew initializeSlots: 5; initialize; yourself
]

{ #category : 'instance creation' }
HashedCollection class >> new: capacity [
	^ self basicNew initializeSlots: (self slotsFor: capacity); initialize; yourself
]

{ #category : 'sizing' }
HashedCollection class >> slotsFor: capacity [
	^ (capacity * 4 // 3 + 1 max: 4) nextPrime
]

{ #category : 'accessing' }
HashedCollection >> size [
	^ tally
]

{ #category : 'accessing' }
HashedCollection >> capacity [
	^ array size * 3 // 4
]

{ #category : 'removing' }
HashedCollection >> removeAll [
	self initializeSlots: 5
]

{ #category : 'copying' }
HashedCollection >> postCopy [
	array := array copy
]

{ #category : 'private' }
HashedCollection >> initializeSlots: count [
	tally := 0.
	array := Array new: count
]

{ #category : 'private' }
HashedCollection >> scanFor: key [
	"The index of the entry for key, or else of the vacant slot where it belongs."
	^ self subclassResponsibility
]

{ #category : 'private' }
HashedCollection >> hashOfEntry: entry [
	^ self subclassResponsibility
]

{ #category : 'private' }
HashedCollection >> atNewIndex: index put: entry [
	array at: index put: entry.
	(tally := tally + 1) * 4 > (array size * 3) ifTrue: [ self resizeFor: self size * 2 ]
]

{ #category : 'private' }
HashedCollection >> rehash [
	self resizeFor: self size
]

{ #category : 'private' }
HashedCollection >> resizeFor: capacity [
	| entries |
	entries := array.
	self initializeSlots: (self class slotsFor: capacity).
	1 to: entries size do: [ :index | (entries at: index) ifNotNil: [ :entry | self reinsert: entry ] ]
]

{ #category : 'private' }
HashedCollection >> reinsert: entry [
	| index size |
	size := array size.
	index := (self hashOfEntry: entry) \\ size + 1.
	[ (array at: index) == nil ] whileFalse: [ index := index = size ifTrue: [ 1 ] ifFalse: [ index + 1 ] ].
	array at: index put: entry.
	tally := tally + 1
]

{ #category : 'private' }
HashedCollection >> removeEntryAt: start [
	"The entries that follow may have probed past this slot, so each is placed afresh."
	| index entry |
	array at: start put: nil.
	tally := tally - 1.
	index := start.
	[ (entry := array at: (index := index \\ array size + 1)) == nil ] whileFalse: [
		array at: index put: nil.
		tally := tally - 1.
		self reinsert: entry ]
]
