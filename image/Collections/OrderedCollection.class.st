"
A sequence that grows and shrinks at both ends in constant amortized time.
The elements are array's slots from firstIndex to lastIndex; the other slots hold nil.
"
Class {
	#name : 'OrderedCollection',
	#superclass : 'SequenceableCollection',
	#instVars : [ 'array', 'firstIndex', 'lastIndex' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
OrderedCollection class >> new [
	^ self new: 8
]

{ #category : 'instance creation' }
OrderedCollection class >> new: capacity [
	^ (self basicNew setArray: (Array new: capacity) size: 0) initialize; yourself
]

{ #category : 'instance creation' }
OrderedCollection class >> ofSize: size [
	^ (self basicNew setArray: (Array new: size) size: size) initialize; yourself
]

{ #category : 'accessing' }
OrderedCollection >> size [
	^ lastIndex - firstIndex + 1
]

{ #category : 'accessing' }
OrderedCollection >> capacity [
	^ array size
]

{ #category : 'accessing' }
OrderedCollection >> at: index [
	| slot |
	slot := index + firstIndex - 1.
	(index < 1 or: [ slot > lastIndex ]) ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ array at: slot
]

{ #category : 'accessing' }
OrderedCollection >> at: index put: anObject [
	| slot |
	slot := index + firstIndex - 1.
	(index < 1 or: [ slot > lastIndex ]) ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ array at: slot put: anObject
]

{ #category : 'accessing' }
OrderedCollection >> at: index ifAbsentPut: aBlock [
	[ self size < index ] whileTrue: [ self addLast: nil ].
	^ (self at: index) ifNil: [ self at: index put: aBlock value ]
]

{ #category : 'testing' }
OrderedCollection >> isEmpty [
	^ firstIndex > lastIndex
]

{ #category : 'adding' }
OrderedCollection >> add: anObject [
	^ self addLast: anObject
]

{ #category : 'adding' }
OrderedCollection >> addLast: anObject [
	lastIndex = array size ifTrue: [ self makeRoomAtEnd ].
	^ array at: (lastIndex := lastIndex + 1) put: anObject
]

{ #category : 'adding' }
OrderedCollection >> addFirst: anObject [
	firstIndex = 1 ifTrue: [ self makeRoomAtFront ].
	^ array at: (firstIndex := firstIndex - 1) put: anObject
]

{ #category : 'adding' }
OrderedCollection >> addAllLast: aCollection [
	^ self addAll: aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllFirst: aCollection [
	aCollection asArray reverseDo: [ :each | self addFirst: each ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> add: anObject beforeIndex: index [
	^ self insert: anObject at: index
]

{ #category : 'adding' }
OrderedCollection >> add: anObject afterIndex: index [
	^ self add: anObject beforeIndex: index + 1
]

{ #category : 'adding' }
OrderedCollection >> add: anObject before: element [
	^ self add: anObject beforeIndex: (self indexOfPresent: element)
]

{ #category : 'adding' }
OrderedCollection >> add: anObject after: element [
	^ self add: anObject afterIndex: (self indexOfPresent: element)
]

{ #category : 'adding' }
OrderedCollection >> addAll: aCollection beforeIndex: index [
	^ self addAll: aCollection afterIndex: index - 1
]

{ #category : 'adding' }
OrderedCollection >> addAll: aCollection afterIndex: index [
	aCollection asArray withIndexDo: [ :each :offset | self add: each beforeIndex: index + offset ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAll: aCollection before: element [
	^ self addAll: aCollection beforeIndex: (self indexOfPresent: element)
]

{ #category : 'adding' }
OrderedCollection >> addAll: aCollection after: element [
	^ self addAll: aCollection afterIndex: (self indexOfPresent: element)
]

{ #category : 'removing' }
OrderedCollection >> removeFirst [
	| element |
	firstIndex > lastIndex ifTrue: [ ^ self errorEmptyCollection ].
	element := array at: firstIndex.
	array at: firstIndex put: nil.
	firstIndex := firstIndex + 1.
	^ element
]

{ #category : 'removing' }
OrderedCollection >> removeLast [
	| element |
	firstIndex > lastIndex ifTrue: [ ^ self errorEmptyCollection ].
	element := array at: lastIndex.
	array at: lastIndex put: nil.
	lastIndex := lastIndex - 1.
	^ element
]

{ #category : 'removing' }
OrderedCollection >> removeFirst: count [
	count > self size ifTrue: [ ^ self errorSubscriptBounds: count ].
	^ (1 to: count) collect: [ :each | self removeFirst ]
]

{ #category : 'removing' }
OrderedCollection >> removeLast: count [
	count > self size ifTrue: [ ^ self errorSubscriptBounds: count ].
	^ ((1 to: count) collect: [ :each | self removeLast ]) reversed
]

{ #category : 'removing' }
OrderedCollection >> removeAt: index [
	| element slot |
	element := self at: index.
	index = 1 ifTrue: [ ^ self removeFirst ].
	slot := index + firstIndex - 1.
	array replaceFrom: slot to: lastIndex - 1 with: array startingAt: slot + 1.
	self removeLast.
	^ element
]

{ #category : 'removing' }
OrderedCollection >> removeAtIndex: index [
	^ self removeAt: index
]

{ #category : 'removing' }
OrderedCollection >> remove: anObject ifAbsent: aBlock [
	^ self removeAt: (self indexOf: anObject ifAbsent: [ ^ aBlock value ])
]

{ #category : 'removing' }
OrderedCollection >> removeAll [
	self setArray: (Array new: 8) size: 0
]

{ #category : 'removing' }
OrderedCollection >> removeAllSuchThat: aBlock [
	| kept |
	kept := self asArray reject: aBlock.
	self setArray: kept size: kept size
]

{ #category : 'enumerating' }
OrderedCollection >> do: aBlock [
	| index |
	index := firstIndex.
	[ index <= lastIndex ] whileTrue: [
		aBlock value: (array at: index).
		index := index + 1 ]
]

{ #category : 'enumerating' }
OrderedCollection >> select: aBlock [
	| result |
	result := self copyEmpty.
	self do: [ :each | (aBlock value: each) ifTrue: [ result append: each ] ].
	^ result
]

{ #category : 'copying' }
OrderedCollection >> postCopy [
	array := array copy
]

{ #category : 'copying' }
OrderedCollection >> copyEmpty [
	^ self species new
]

{ #category : 'copying' }
OrderedCollection >> copyFrom: start to: stop [
	stop < start ifTrue: [ ^ self copyEmpty ].
	start < 1 ifTrue: [ ^ self errorSubscriptBounds: start ].
	stop > self size ifTrue: [ ^ self errorSubscriptBounds: stop ].
	^ self copyEmpty setArray: (array copyFrom: start + firstIndex - 1 to: stop + firstIndex - 1) size: stop - start + 1
]

{ #category : 'converting' }
OrderedCollection >> asArray [
	^ array copyFrom: firstIndex to: lastIndex
]

{ #category : 'private' }
OrderedCollection >> setArray: anArray size: size [
	array := anArray.
	firstIndex := 1.
	lastIndex := size
]

{ #category : 'private' }
OrderedCollection >> append: anObject [
	"Adds an element that is known to belong at the end."
	^ self addLast: anObject
]

{ #category : 'private' }
OrderedCollection >> indexOfPresent: element [
	^ self indexOf: element ifAbsent: [ self errorNotFound: element ]
]

{ #category : 'private' }
OrderedCollection >> insert: anObject at: index [
	"The block copy handles overlap only downward, so it moves the front part; a short tail is
	cheaper to move up one by one."
	| slot |
	(index isInteger and: [ index between: 1 and: self size + 1 ]) ifFalse: [ ^ self errorSubscriptBounds: index ].
	index > (self size * 3 // 4)
		ifTrue: [
			self append: nil.
			slot := index + firstIndex - 1.
			lastIndex to: slot + 1 by: -1 do: [ :each | array at: each put: (array at: each - 1) ] ]
		ifFalse: [
			firstIndex = 1 ifTrue: [ self makeRoomAtFront ].
			firstIndex := firstIndex - 1.
			slot := index + firstIndex - 1.
			array replaceFrom: firstIndex to: slot - 1 with: array startingAt: firstIndex + 1 ].
	^ array at: slot put: anObject
]

{ #category : 'private' }
OrderedCollection >> makeRoomAtEnd [
	self moveWithRoomBefore: (firstIndex - 1 min: self size // 2) after: (self size max: 4)
]

{ #category : 'private' }
OrderedCollection >> makeRoomAtFront [
	self moveWithRoomBefore: (self size max: 4) after: (array size - lastIndex min: self size // 2)
]

{ #category : 'private' }
OrderedCollection >> moveWithRoomBefore: before after: after [
	| size |
	size := self size.
	array := (Array new: before + size + after)
		replaceFrom: before + 1
		to: before + size
		with: array
		startingAt: firstIndex.
	firstIndex := before + 1.
	lastIndex := before + size
]
