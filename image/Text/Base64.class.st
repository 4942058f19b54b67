"
Converts between bytes and padded Base64 text. Decoding ignores white space.
"
Class {
	#name : 'Base64',
	#superclass : 'Object',
	#category : 'Text'
}

{ #category : 'converting' }
Base64 class >> encode: bytes [
	^ String streamContents: [ :out |
		(bytes groupsOf: 3) do: [ :group |
			| bits |
			bits := (group padRightTo: 3 with: 0) asInteger.
			0
				to: group size
				do: [ :index | out nextPut: (self alphabet at: (bits >> (18 - (6 * index)) bitAnd: 63) + 1) ].
			out next: 3 - group size put: $= ] ]
]

{ #category : 'converting' }
Base64 class >> decode: aString [
	^ ByteArray streamContents: [ :out |
		((aString withoutSeparators trimRight: [ :each | each == $= ]) groupsOf: 4) do: [ :group |
			| bits |
			group size = 1 ifTrue: [ self errorMalformed ].
			bits := (group padRightTo: 4 with: $A)
				inject: 0
				into: [ :sum :each | sum * 64 + (self alphabet indexOf: each ifAbsent: [ self errorMalformed ]) - 1 ].
			out nextPutAll: ((bits asByteArrayOfSize: 3) first: group size - 1) ] ]
]

{ #category : 'private' }
Base64 class >> alphabet [
	^ 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
]

{ #category : 'private' }
Base64 class >> errorMalformed [
	^ EncodingError new signal: 'The text is not valid Base64'
]
