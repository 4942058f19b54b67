Extension { #name : 'SequenceableCollection' }

{ #category : '*Sorting' }
SequenceableCollection >> sort [
	self sort: nil
]

{ #category : '*Sorting' }
SequenceableCollection >> sort: aBlock [
	self replaceFrom: 1 to: self size with: ((Array withAll: self) sort: aBlock) startingAt: 1
]

{ #category : '*Sorting' }
SequenceableCollection >> sortBy: aBlock [
	self sort: aBlock
]

{ #category : '*Sorting' }
SequenceableCollection >> sorted: aBlock [
	^ self copyWithElements: (super sorted: aBlock)
]

{ #category : '*Sorting' }
SequenceableCollection >> isSorted [
	^ self isSortedBy: [ :a :b | a <= b ]
]

{ #category : '*Sorting' }
SequenceableCollection >> isSortedBy: aBlock [
	self overlappingPairsDo: [ :a :b | (aBlock value: a value: b) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : '*Sorting' }
SequenceableCollection >> findBinaryIndex: aBlock ifNone: noneBlock [
	"The block answers zero for the wanted element, a negative number if that lies earlier, and a
	positive one if later."
	| low high middle order |
	low := 1.
	high := self size.
	[ low <= high ] whileTrue: [
		middle := low + high // 2.
		(order := aBlock value: (self at: middle)) = 0 ifTrue: [ ^ middle ].
		order < 0 ifTrue: [ high := middle - 1 ] ifFalse: [ low := middle + 1 ] ].
	^ noneBlock value
]

{ #category : '*Sorting' }
SequenceableCollection >> findBinary: aBlock ifNone: noneBlock [
	^ self at: (self findBinaryIndex: aBlock ifNone: [ ^ noneBlock value ])
]
