"
A stream over a sequence in memory. The position counts the elements that lie behind it.
"
Class {
	#name : 'PositionableStream',
	#superclass : 'Stream',
	#instVars : [ 'collection', 'position', 'readLimit' ],
	#category : 'Streams'
}

{ #category : 'instance creation' }
PositionableStream class >> on: aCollection [
	^ self basicNew on: aCollection
]

{ #category : 'instance creation' }
PositionableStream class >> on: aCollection from: start to: stop [
	^ self on: (aCollection copyFrom: start to: stop)
]

{ #category : 'accessing' }
PositionableStream >> contents [
	^ collection copyFrom: 1 to: self size
]

{ #category : 'accessing' }
PositionableStream >> originalContents [
	^ collection
]

{ #category : 'accessing' }
PositionableStream >> size [
	^ readLimit
]

{ #category : 'positioning' }
PositionableStream >> position [
	^ position
]

{ #category : 'positioning' }
PositionableStream >> position: anInteger [
	(anInteger between: 0 and: self size) ifFalse: [
		^ self error: 'Position ' , anInteger printString , ' is outside the stream' ].
	position := anInteger
]

{ #category : 'positioning' }
PositionableStream >> reset [
	self position: 0
]

{ #category : 'positioning' }
PositionableStream >> setToEnd [
	self position: self size
]

{ #category : 'positioning' }
PositionableStream >> skip: count [
	self position: (position + count min: self size)
]

{ #category : 'testing' }
PositionableStream >> atEnd [
	^ position >= readLimit
]

{ #category : 'testing' }
PositionableStream >> atStart [
	^ position = 0
]

{ #category : 'testing' }
PositionableStream >> isEmpty [
	^ self size = 0
]

{ #category : 'testing' }
PositionableStream >> notEmpty [
	^ self isEmpty not
]

{ #category : 'reading' }
PositionableStream >> next [
	^ position < readLimit ifTrue: [ collection at: (position := position + 1) ]
]

{ #category : 'reading' }
PositionableStream >> next: count [
	| start |
	start := position + 1.
	position := position + (count max: 0) min: self size.
	^ collection copyFrom: start to: position
]

{ #category : 'reading' }
PositionableStream >> peek [
	^ position < readLimit ifTrue: [ collection at: position + 1 ]
]

{ #category : 'reading' }
PositionableStream >> back [
	self skip: -1.
	^ self peek
]

{ #category : 'reading' }
PositionableStream >> nextWhile: aBlock [
	| end |
	end := position.
	[ end < readLimit and: [ aBlock value: (collection at: end + 1) ] ] whileTrue: [ end := end + 1 ].
	^ self next: end - position
]

{ #category : 'reading' }
PositionableStream >> upTo: delimiter [
	^ self upToIndex: (collection indexOf: delimiter startingAt: position + 1) skipping: 1
]

{ #category : 'reading' }
PositionableStream >> upToAll: delimiter [
	delimiter isEmpty ifTrue: [ ^ self next: 0 ].
	^ self upToIndex: (collection indexOfSubCollection: delimiter startingAt: position + 1) skipping: delimiter size
]

{ #category : 'reading' }
PositionableStream >> upToEnd [
	^ self next: self size - position
]

{ #category : 'reading' }
PositionableStream >> match: aCollection [
	"Moves past the next occurrence, or to the end if there is none, and answers whether there was one."
	| start |
	start := position.
	^ aCollection isEmpty or: [ (self upToAll: aCollection) size < (position - start) ]
]

{ #category : 'private' }
PositionableStream >> on: aCollection [
	collection := aCollection.
	position := 0.
	readLimit := aCollection size
]

{ #category : 'private' }
PositionableStream >> collectionSpecies [
	^ collection species
]

{ #category : 'private' }
PositionableStream >> upToIndex: index skipping: count [
	| result |
	(index = 0 or: [ index + count - 1 > self size ]) ifTrue: [ ^ self upToEnd ].
	result := self next: index - position - 1.
	position := position + count.
	^ result
]
