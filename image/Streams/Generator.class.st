"
A stream of what a block yields: Generator on: [ :out | out yield: 1; yield: 2 ].
The block runs only as far as it is read, and in the reader's process, so the reader's handlers see its errors.
"
Class {
	#name : 'Generator',
	#superclass : 'Stream',
	#instVars : [ 'block', 'home', 'continuation', 'upcoming' ],
	#category : 'Streams'
}

{ #category : 'instance creation' }
Generator class >> on: aBlock [
	^ self new setBlock: aBlock
]

{ #category : 'reading' }
Generator >> atEnd [
	upcoming ifNil: [ home ifNil: [ self start ] ifNotNil: [ continuation ifNotNil: [ self resume ] ] ].
	^ upcoming isNil
]

{ #category : 'reading' }
Generator >> peek [
	^ self atEnd ifFalse: [ upcoming first ]
]

{ #category : 'reading' }
Generator >> next [
	| element |
	element := self peek.
	upcoming := nil.
	^ element
]

{ #category : 'reading' }
Generator >> contents [
	^ self upToEnd
]

{ #category : 'writing' }
Generator >> yield: anObject [
	"Returns to the reader, and is itself returned from when that reads again."
	upcoming := { anObject }.
	continuation := thisContext swapSender: (home swapSender: nil)
]

{ #category : 'writing' }
Generator >> nextPut: anObject [
	self yield: anObject.
	^ anObject
]

{ #category : 'private' }
Generator >> setBlock: aBlock [
	block := aBlock
]

{ #category : 'private' }
Generator >> start [
	home := thisContext.
	block value: self
]

{ #category : 'private' }
Generator >> resume [
	home swapSender: (thisContext swapSender: continuation).
	continuation := nil
]

{ #category : 'private' }
Generator >> collectionSpecies [
	^ Array
]
