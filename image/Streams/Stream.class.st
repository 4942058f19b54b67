"
The root of the streams. One that reads supplies next, peek and atEnd, and one that writes supplies
nextPut:. A line ends with a line feed, so cr writes one; nextLine accepts CR, LF and CRLF.
"
Class {
	#name : 'Stream',
	#superclass : 'Object',
	#category : 'Streams'
}

{ #category : 'reading' }
Stream >> next [
	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> atEnd [
	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> next: count [
	"Fewer elements if the stream ends first."
	^ self collectionSpecies streamContents: [ :out |
		1 to: count do: [ :each | self atEnd ifTrue: [ ^ out contents ] ifFalse: [ out nextPut: self next ] ] ]
]

{ #category : 'reading' }
Stream >> nextMatchFor: anObject [
	^ self next = anObject
]

{ #category : 'reading' }
Stream >> upTo: delimiter [
	^ self collectionSpecies streamContents: [ :out |
		| element |
		[ self atEnd or: [ (element := self next) = delimiter ] ] whileFalse: [ out nextPut: element ] ]
]

{ #category : 'reading' }
Stream >> upToEnd [
	^ self collectionSpecies streamContents: [ :out | self do: [ :each | out nextPut: each ] ]
]

{ #category : 'reading' }
Stream >> nextLine [
	| line |
	self atEnd ifTrue: [ ^ nil ].
	line := self nextWhile: [ :each | each ~~ Character lf and: [ each ~~ Character cr ] ].
	self peekFor: Character cr; peekFor: Character lf.
	^ line
]

{ #category : 'reading' }
Stream >> do: aBlock [
	[ self atEnd ] whileFalse: [ aBlock value: self next ]
]

{ #category : 'reading' }
Stream >> peek [
	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> peekFor: anObject [
	(self atEnd not and: [ self peek = anObject ]) ifFalse: [ ^ false ].
	self next.
	^ true
]

{ #category : 'reading' }
Stream >> nextWhile: aBlock [
	^ self collectionSpecies streamContents: [ :out |
		[ self atEnd not and: [ aBlock value: self peek ] ] whileTrue: [ out nextPut: self next ] ]
]

{ #category : 'reading' }
Stream >> skipSeparators [
	self nextWhile: [ :each | each isSeparator ]
]

{ #category : 'reading' }
Stream >> upToAll: delimiter [
	| read |
	read := OrderedCollection new.
	[ read endsWith: delimiter ] whileFalse: [
		self atEnd ifTrue: [ ^ self collectionSpecies withAll: read ].
		read addLast: self next ].
	^ self collectionSpecies withAll: (read allButLast: delimiter size)
]

{ #category : 'reading' }
Stream >> skipTo: anObject [
	self do: [ :each | each = anObject ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'writing' }
Stream >> nextPut: anObject [
	^ self subclassResponsibility
]

{ #category : 'writing' }
Stream >> nextPutAll: aCollection [
	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : 'writing' }
Stream >> next: count put: anObject [
	count timesRepeat: [ self nextPut: anObject ].
	^ anObject
]

{ #category : 'writing' }
Stream >> << anObject [
	"A stream of characters takes the text of an object; any other takes the object itself."
	(anObject isCollection or: [ self collectionSpecies includesBehavior: String ])
		ifTrue: [ anObject putOn: self ]
		ifFalse: [ self nextPut: anObject ]
]

{ #category : 'writing' }
Stream >> print: anObject [
	anObject printOn: self
]

{ #category : 'writing' }
Stream >> store: anObject [
	anObject storeOn: self
]

{ #category : 'writing' }
Stream >> cr [
	self lf
]

{ #category : 'writing' }
Stream >> newLine [
	self lf
]

{ #category : 'writing' }
Stream >> lf [
	self nextPut: Character lf
]

{ #category : 'writing' }
Stream >> crlf [
	self nextPut: Character cr; lf
]

{ #category : 'writing' }
Stream >> crtab [
	self cr; tab
]

{ #category : 'writing' }
Stream >> crtab: count [
	self cr; tab: count
]

{ #category : 'writing' }
Stream >> space [
	self nextPut: Character space
]

{ #category : 'writing' }
Stream >> space: count [
	self next: count put: Character space
]

{ #category : 'writing' }
Stream >> tab [
	self nextPut: Character tab
]

{ #category : 'writing' }
Stream >> tab: count [
	self next: count put: Character tab
]

{ #category : 'writing' }
Stream >> flush [
	"Only a stream with a buffer has work to do."
]

{ #category : 'writing' }
Stream >> close [
	"Only a stream that holds a resource has work to do."
]

{ #category : 'testing' }
Stream >> isStream [
	^ true
]

{ #category : 'testing' }
Stream >> isBinary [
	^ self collectionSpecies == ByteArray
]

{ #category : 'private' }
Stream >> collectionSpecies [
	^ String
]
