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
