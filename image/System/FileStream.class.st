"
A stream over a file: characters in UTF-8, or bytes after binary. Positions count bytes. What is
written goes straight to the virtual machine; what is read comes through a buffer, whose unread
part runs from next to limit.
"
Class {
	#name : #FileStream,
	#superclass : #Stream,
	#instVars : [
		'name',
		'handle',
		'writable',
		'binary',
		'buffer',
		'next',
		'limit'
	],
	#category : #System
}

{ #category : #'instance creation' }
FileStream class >> readOnlyFileNamed: aPath [
	^ self basicNew open: aPath writable: false
]

{ #category : #'instance creation' }
FileStream class >> fileNamed: aPath [
	"For reading and writing, from the start. The file is made if need be."
	^ self basicNew open: aPath writable: true
]

{ #category : #'instance creation' }
FileStream class >> oldFileNamed: aPath [
	aPath asFileReference exists ifFalse: [ ^ FileDoesNotExist signalFor: aPath ].
	^ self fileNamed: aPath
]

{ #category : #'instance creation' }
FileStream class >> newFileNamed: aPath [
	aPath asFileReference exists ifTrue: [ ^ FileAlreadyExists signalFor: aPath ].
	^ self fileNamed: aPath
]

{ #category : #'instance creation' }
FileStream class >> forceNewFileNamed: aPath [
	^ (self fileNamed: aPath) truncate
]

{ #category : #'instance creation' }
FileStream class >> readOnlyFileNamed: aPath do: aBlock [
	^ (self readOnlyFileNamed: aPath) closeAfter: aBlock
]

{ #category : #'instance creation' }
FileStream class >> fileNamed: aPath do: aBlock [
	^ (self fileNamed: aPath) closeAfter: aBlock
]

{ #category : #'instance creation' }
FileStream class >> oldFileNamed: aPath do: aBlock [
	^ (self oldFileNamed: aPath) closeAfter: aBlock
]

{ #category : #'instance creation' }
FileStream class >> newFileNamed: aPath do: aBlock [
	^ (self newFileNamed: aPath) closeAfter: aBlock
]

{ #category : #'instance creation' }
FileStream class >> forceNewFileNamed: aPath do: aBlock [
	^ (self forceNewFileNamed: aPath) closeAfter: aBlock
]

{ #category : #'instance creation' }
FileStream class >> read: aPath [
	^ self readOnlyFileNamed: aPath
]

{ #category : #'instance creation' }
FileStream class >> read: aPath type: aSymbol [
	^ (self read: aPath) externalType: aSymbol
]

{ #category : #'instance creation' }
FileStream class >> write: aPath [
	^ self write: aPath mode: #create
]

{ #category : #'instance creation' }
FileStream class >> write: aPath mode: aSymbol [
	^ self write: aPath mode: aSymbol check: false type: #text
]

{ #category : #'instance creation' }
FileStream class >> write: aPath mode: mode check: check type: type [
	"With check, #create wants a file that does not exist, and #append and #truncate one that does."
	| stream |
	(#(create append truncate) includes: mode) ifFalse: [ ^ self error: 'Unknown file mode ' , mode printString ].
	stream := check
		ifTrue: [ mode == #create ifTrue: [ self newFileNamed: aPath ] ifFalse: [ self oldFileNamed: aPath ] ]
		ifFalse: [ self fileNamed: aPath ].
	mode == #append ifTrue: [ stream setToEnd ] ifFalse: [ stream truncate ].
	^ stream externalType: type
]

{ #category : #'standard streams' }
FileStream class >> stdin [
	^ Smalltalk stdin
]

{ #category : #'standard streams' }
FileStream class >> stdout [
	^ Smalltalk stdout
]

{ #category : #'standard streams' }
FileStream class >> stderr [
	^ Smalltalk stderr
]

{ #category : #accessing }
FileStream >> name [
	^ name
]

{ #category : #accessing }
FileStream >> binary [
	binary := true
]

{ #category : #accessing }
FileStream >> ascii [
	binary := false
]

{ #category : #accessing }
FileStream >> isBinary [
	^ binary
]

{ #category : #accessing }
FileStream >> isText [
	^ binary not
]

{ #category : #accessing }
FileStream >> externalType [
	^ binary ifTrue: [ #binary ] ifFalse: [ #text ]
]

{ #category : #accessing }
FileStream >> externalType: aSymbol [
	binary := aSymbol == #binary
]

{ #category : #accessing }
FileStream >> collectionSpecies [
	^ binary ifTrue: [ ByteArray ] ifFalse: [ String ]
]

{ #category : #accessing }
FileStream >> size [
	self flush.
	^ self check: (FilePlugin sizeOf: self handle) to: 'measure'
]

{ #category : #accessing }
FileStream >> isEmpty [
	^ self size = 0
]

{ #category : #accessing }
FileStream >> contents [
	| position |
	position := self position.
	^ [ self reset; upToEnd ] ensure: [ self position: position ]
]

{ #category : #accessing }
FileStream >> contentsOfEntireFile [
	^ self closeAfter: [ :stream | self contents ]
]

{ #category : #reading }
FileStream >> atEnd [
	^ (self fill: 1) not
]

{ #category : #reading }
FileStream >> peek [
	| byte count |
	(self fill: 1) ifFalse: [ ^ nil ].
	byte := buffer at: next.
	binary ifTrue: [ ^ byte ].
	byte < 128 ifTrue: [ ^ Character value: byte ].
	count := self lengthOfNext.
	self fill: count.
	^ (buffer copyFrom: next to: (next + count - 1 min: limit)) utf8Decoded first
]

{ #category : #reading }
FileStream >> next [
	| element |
	element := self peek.
	element ifNotNil: [ next := next + self lengthOfNext min: limit + 1 ].
	^ element
]

{ #category : #reading }
FileStream >> next: count [
	"Fewer if the file ends first."
	^ self collectionSpecies streamContents: [ :stream |
		1 to: count do: [ :index | stream nextPut: (self next ifNil: [ ^ stream contents ]) ] ]
]

{ #category : #reading }
FileStream >> upToEnd [
	| bytes |
	bytes := ByteArray streamContents: [ :stream |
		[ self fill: 1 ] whileTrue: [
			stream nextPutAll: (buffer copyFrom: next to: limit).
			next := limit + 1 ] ].
	^ binary ifTrue: [ bytes ] ifFalse: [ bytes utf8Decoded ]
]

{ #category : #writing }
FileStream >> nextPut: anElement [
	self write: (anElement isCharacter ifTrue: [ anElement asString utf8Encoded ] ifFalse: [ ByteArray with: anElement ]).
	^ anElement
]

{ #category : #writing }
FileStream >> nextPutAll: aCollection [
	aCollection isString ifTrue: [ self write: aCollection utf8Encoded. ^ aCollection ].
	aCollection class == ByteArray ifTrue: [ self write: aCollection. ^ aCollection ].
	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : #writing }
FileStream >> flush [
	writable ifTrue: [ self check: (FilePlugin flush: self handle) to: 'write' ]
]

{ #category : #writing }
FileStream >> truncate [
	self truncate: 0
]

{ #category : #writing }
FileStream >> truncate: size [
	| position |
	position := self position min: size.
	self flush.
	self check: (FilePlugin truncate: self handle to: size) to: 'truncate'.
	self position: position
]

{ #category : #positioning }
FileStream >> position [
	^ (self check: (FilePlugin positionOf: self handle) to: 'position') - (limit - next + 1)
]

{ #category : #positioning }
FileStream >> position: offset [
	self check: (FilePlugin position: self handle at: offset) to: 'position'.
	next := limit + 1
]

{ #category : #positioning }
FileStream >> reset [
	self position: 0
]

{ #category : #positioning }
FileStream >> setToEnd [
	self position: self size
]

{ #category : #positioning }
FileStream >> skip: byteCount [
	self position: (self position + byteCount max: 0)
]

{ #category : #closing }
FileStream >> close [
	| open |
	handle ifNil: [ ^ self ].
	open := handle.
	[ self flush ] ensure: [
		handle := nil.
		next := limit + 1.
		WeakRegistry default remove: self ifAbsent: [ nil ].
		FilePlugin close: open ]
]

{ #category : #closing }
FileStream >> closed [
	^ handle isNil
]

{ #category : #closing }
FileStream >> closeAfter: aBlock [
	^ [ aBlock value: self ] ensure: [ self close ]
]

{ #category : #closing }
FileStream >> finalize [
	FilePlugin close: handle
]

{ #category : #printing }
FileStream >> printOn: aStream [
	aStream nextPutAll: 'a FileStream on '; print: name
]

{ #category : #private }
FileStream >> setName: aString writable: aBoolean [
	name := aString.
	writable := aBoolean.
	binary := false.
	next := 1.
	limit := 0
]

{ #category : #private }
FileStream >> open: aPath writable: aBoolean [
	| file |
	file := aPath asFileReference.
	self setName: file pathString writable: aBoolean.
	file isDirectory ifTrue: [ ^ FileError signal: name , ' is a folder' ].
	handle := FilePlugin open: file encodedPath writable: aBoolean.
	(handle isNil and: [ aBoolean not and: [ file exists not ] ]) ifTrue: [ ^ FileDoesNotExist signalFor: name ].
	self check: handle to: 'open'.
	WeakRegistry default add: self
]

{ #category : #private }
FileStream >> handle [
	^ handle ifNil: [ FileError signal: name , ' is closed' ]
]

{ #category : #private }
FileStream >> check: aResult to: aVerb [
	^ aResult ifNil: [ FileError signal: 'Cannot ' , aVerb , ' ' , name ]
]

{ #category : #private }
FileStream >> lengthOfNext [
	| byte |
	byte := buffer at: next.
	(binary or: [ byte < 16rC0 ]) ifTrue: [ ^ 1 ].
	^ byte < 16rE0 ifTrue: [ 2 ] ifFalse: [ byte < 16rF0 ifTrue: [ 3 ] ifFalse: [ 4 ] ]
]

{ #category : #private }
FileStream >> fill: count [
	"Answer whether count unread bytes are in the buffer, reading more if they are not."
	[ limit - next + 1 >= count ] whileFalse: [
		| received |
		buffer ifNil: [ buffer := ByteArray new: 16384 ].
		next to: limit do: [ :index | buffer at: index - next + 1 put: (buffer at: index) ].
		limit := limit - next + 1.
		next := 1.
		received := FilePlugin read: self handle into: buffer startingAt: limit + 1 count: buffer size - limit.
		(self check: received to: 'read') = 0 ifTrue: [ ^ false ].
		limit := limit + received ].
	^ true
]

{ #category : #private }
FileStream >> write: bytes [
	"The primitive fails unless it writes all the bytes."
	writable ifFalse: [ ^ FileError signal: name , ' is open for reading only' ].
	next <= limit ifTrue: [ self position: self position ].
	bytes isEmpty ifTrue: [ ^ self ].
	self check: (FilePlugin write: self handle from: bytes startingAt: 1 count: bytes size) to: 'write'
]
