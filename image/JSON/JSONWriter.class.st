"
Writes JSON text on a stream. Each object describes itself through jsonOn:.
"
Class {
	#name : 'JSONWriter',
	#superclass : 'Object',
	#instVars : [ 'stream', 'indent', 'depth' ],
	#category : 'JSON'
}

{ #category : 'instance creation' }
JSONWriter class >> on: aStream [
	^ self new setStream: aStream
]

{ #category : 'accessing' }
JSONWriter >> indent: aString [
	indent := aString
]

{ #category : 'writing' }
JSONWriter >> write: anObject [
	anObject jsonOn: self
]

{ #category : 'writing' }
JSONWriter >> writeToken: aString [
	stream nextPutAll: aString
]

{ #category : 'writing' }
JSONWriter >> writeArray: aCollection [
	self between: '[]' write: aCollection with: [ :each | self write: each ]
]

{ #category : 'writing' }
JSONWriter >> writeObject: associations [
	self between: '{}' write: associations with: [ :each |
		self writeString: each key asString.
		stream nextPutAll: (indent ifNil: [ ':' ] ifNotNil: [ ': ' ]).
		self write: each value ]
]

{ #category : 'writing' }
JSONWriter >> writeString: aString [
	stream nextPut: $".
	aString do: [ :each |
		| code |
		code := each asInteger.
		(code < 32 or: [ code = 34 or: [ code = 92 or: [ code between: 16rD800 and: 16rDFFF ] ] ])
			ifTrue: [ self writeEscape: code ]
			ifFalse: [ stream nextPut: each ] ].
	stream nextPut: $"
]

{ #category : 'writing' }
JSONWriter >> refuse: what [
	^ JSONError new signal: what , ' has no JSON form'
]

{ #category : 'private' }
JSONWriter >> setStream: aStream [
	stream := aStream.
	depth := 0
]

{ #category : 'private' }
JSONWriter >> writeEscape: code [
	| index |
	index := #[ 34 92 8 12 10 13 9 ] indexOf: code.
	stream nextPut: $\.
	index = 0
		ifTrue: [ stream nextPut: $u; nextPutAll: (code printPaddedWith: $0 to: 4 base: 16) ]
		ifFalse: [ stream nextPut: ('"\bfnrt' at: index) ]
]

{ #category : 'private' }
JSONWriter >> between: brackets write: items with: aBlock [
	(depth := depth + 1) > JSON maximumDepth ifTrue: [ self refuse: 'A cycle, or nesting this deep,' ].
	stream nextPut: brackets first.
	items do: [ :each | self startLine. aBlock value: each ] separatedBy: [ stream nextPut: $, ].
	depth := depth - 1.
	items isEmpty ifFalse: [ self startLine ].
	stream nextPut: brackets last
]

{ #category : 'private' }
JSONWriter >> startLine [
	indent ifNotNil: [ stream lf; nextPutAll: (indent repeat: depth) ]
]
