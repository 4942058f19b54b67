"
Writes into a sequence, which it replaces with a larger one when it is full.
readLimit, the furthest point written, is brought up to date only when size is asked.
"
Class {
	#name : 'WriteStream',
	#superclass : 'PositionableStream',
	#instVars : [ 'writeLimit' ],
	#category : 'Streams'
}

{ #category : 'instance creation' }
WriteStream class >> with: aCollection [
	^ self basicNew with: aCollection
]

{ #category : 'accessing' }
WriteStream >> contents [
	^ collection copyFrom: 1 to: position
]

{ #category : 'accessing' }
WriteStream >> size [
	^ readLimit := readLimit max: position
]

{ #category : 'accessing' }
WriteStream >> last [
	^ collection at: position
]

{ #category : 'accessing' }
WriteStream >> peekLast [
	^ position > 0 ifTrue: [ self last ]
]

{ #category : 'accessing' }
WriteStream >> resetContents [
	position := readLimit := 0
]

{ #category : 'reading' }
WriteStream >> next [
	^ self shouldNotImplement
]

{ #category : 'writing' }
WriteStream >> nextPut: anObject [
	position >= writeLimit ifTrue: [ self growFor: 1 ].
	collection at: position + 1 put: anObject.
	position := position + 1.
	^ anObject
]

{ #category : 'writing' }
WriteStream >> nextPutAll: aCollection [
	| end |
	(aCollection class == collection class or: [ aCollection isString and: [ collection isString ] ])
		ifFalse: [ ^ super nextPutAll: aCollection ].
	end := position + aCollection size.
	end > writeLimit ifTrue: [ self growFor: aCollection size ].
	collection replaceFrom: position + 1 to: end with: aCollection startingAt: 1.
	position := end.
	^ aCollection
]

{ #category : 'private' }
WriteStream >> on: aCollection [
	"An empty literal must not be written into, and never is: the first write replaces it."
	super on: aCollection.
	readLimit := 0.
	writeLimit := aCollection size
]

{ #category : 'private' }
WriteStream >> with: aCollection [
	self on: aCollection.
	position := readLimit := writeLimit
]

{ #category : 'private' }
WriteStream >> growFor: count [
	collection := collection grownBy: (count max: (writeLimit max: 16)).
	writeLimit := collection size
]

{ #category : 'testing' }
WriteStream >> isEmpty [
	^ position = 0
]

{ #category : 'writing' }
WriteStream >> ensureASpace [
	(position > 0 and: [ (collection at: position) = Character space ]) ifFalse: [ self space ]
]
