"
A packed array of integers from 0 to 255.
"
Class {
	#name : 'ByteArray',
	#superclass : 'UnsignedArray',
	#type : 'bytes',
	#category : 'Collections'
}

{ #category : 'instance creation' }
ByteArray class >> readHexFrom: aString [
	aString size odd ifTrue: [ ^ self error: 'Hexadecimal bytes need an even number of digits' ].
	^ self withAll: ((aString groupsOf: 2) collect: [ :pair | (NumberParser on: pair) wholeUnsignedIntegerBase: 16 ])
]

{ #category : 'instance creation' }
ByteArray class >> fromHexString: aString [
	^ self readHexFrom: aString
]

{ #category : 'primitives' }
ByteArray class >> hashBytes: bytes startingWith: seed [
	<primitive: 'primitiveStringHash' module: 'MiscPrimitivePlugin'>
	| hash |
	hash := seed.
	1 to: bytes size do: [ :index | hash := (hash + (bytes basicAt: index)) hashMultiply ].
	^ hash
]

{ #category : 'accessing' }
ByteArray >> unsignedAt: index size: byteCount bigEndian: isBigEndian [
	| bytes |
	bytes := self copyFrom: index to: index + byteCount - 1.
	^ (isBigEndian ifTrue: [ bytes ] ifFalse: [ bytes reversed ]) asInteger
]

{ #category : 'accessing' }
ByteArray >> unsignedAt: index put: anInteger size: byteCount bigEndian: isBigEndian [
	| bytes |
	bytes := anInteger asByteArrayOfSize: byteCount.
	self replaceFrom: index to: index + byteCount - 1 with: (isBigEndian ifTrue: [ bytes ] ifFalse: [ bytes reversed ]).
	^ anInteger
]

{ #category : 'accessing' }
ByteArray >> unsignedShortAt: index bigEndian: isBigEndian [
	^ self unsignedAt: index size: 2 bigEndian: isBigEndian
]

{ #category : 'accessing' }
ByteArray >> unsignedShortAt: index put: anInteger bigEndian: isBigEndian [
	^ self unsignedAt: index put: anInteger size: 2 bigEndian: isBigEndian
]

{ #category : 'accessing' }
ByteArray >> unsignedLongAt: index bigEndian: isBigEndian [
	^ self unsignedAt: index size: 4 bigEndian: isBigEndian
]

{ #category : 'accessing' }
ByteArray >> unsignedLongAt: index put: anInteger bigEndian: isBigEndian [
	^ self unsignedAt: index put: anInteger size: 4 bigEndian: isBigEndian
]

{ #category : 'comparing' }
ByteArray >> hash [
	^ ByteArray hashBytes: self startingWith: self size
]

{ #category : 'converting' }
ByteArray >> asByteArray [
	^ self
]

{ #category : 'converting' }
ByteArray >> asInteger [
	^ self inject: 0 into: [ :value :byte | value * 256 + byte ]
]

{ #category : 'converting' }
ByteArray >> asString [
	"One character for each byte, as Latin-1; see utf8Decoded for text."
	^ (ByteString new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'converting' }
ByteArray >> hex [
	^ (String streamContents: [ :out | self do: [ :byte | out nextPutAll: (byte printStringBase: 16 length: 2 padded: true) ] ]) asLowercase
]

{ #category : 'testing' }
ByteArray >> isLiteral [
	^ self class == ByteArray
]

{ #category : 'printing' }
ByteArray >> printOn: aStream [
	aStream nextPutAll: '#['.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $]
]

{ #category : 'printing' }
ByteArray >> storeOn: aStream [
	self printOn: aStream
]
