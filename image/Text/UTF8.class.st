"
Converts between strings and UTF-8. Overlong forms, surrogates and truncated sequences are errors.
"
Class {
	#name : 'UTF8',
	#superclass : 'Object',
	#category : 'Text'
}

{ #category : 'converting' }
UTF8 class >> encode: aString [
	aString isAsciiString ifTrue: [ ^ aString asByteArray ].
	^ ByteArray
		new: aString size * 2
		streamContents: [ :out | aString do: [ :each | self encode: each asInteger on: out ] ]
]

{ #category : 'converting' }
UTF8 class >> decode: bytes [
	| in latin |
	latin := bytes asString.
	latin isAsciiString ifTrue: [ ^ latin ].
	in := bytes readStream.
	^ String
		new: bytes size
		streamContents: [ :out | [ in atEnd ] whileFalse: [ out nextPut: (self nextCharacterFrom: in) ] ]
]

{ #category : 'converting' }
UTF8 class >> encode: code on: aStream [
	| trailing |
	code < 128 ifTrue: [ ^ aStream nextPut: code ].
	(self isScalar: code) ifFalse: [
		^ EncodingError new signal: 'Code point ' , code printString , ' has no UTF-8 form' ].
	trailing := self trailingBytesFor: code.
	aStream nextPut: (#[ 16rC0 16rE0 16rF0 ] at: trailing) + (code bitShift: -6 * trailing).
	trailing - 1 to: 0 by: -1 do: [ :position | aStream nextPut: 128 + ((code bitShift: -6 * position) bitAnd: 63) ]
]

{ #category : 'converting' }
UTF8 class >> nextCharacterFrom: aStream [
	| lead trailing code |
	lead := aStream next.
	lead < 128 ifTrue: [ ^ Character value: lead ].
	(lead between: 16rC2 and: 16rF4) ifFalse: [ ^ self errorMalformed ].
	trailing := lead < 16rE0 ifTrue: [ 1 ] ifFalse: [ lead < 16rF0 ifTrue: [ 2 ] ifFalse: [ 3 ] ].
	code := lead bitAnd: (63 bitShift: 0 - trailing).
	1 to: trailing do: [ :each |
		| byte |
		byte := aStream next.
		(byte notNil and: [ byte between: 128 and: 191 ]) ifFalse: [ ^ self errorMalformed ].
		code := code * 64 + byte - 128 ].
	((self isScalar: code) and: [ (self trailingBytesFor: code) = trailing ]) ifFalse: [ ^ self errorMalformed ].
	^ Character value: code
]

{ #category : 'private' }
UTF8 class >> isScalar: code [
	^ code <= 16r10FFFF and: [ (code between: 16rD800 and: 16rDFFF) not ]
]

{ #category : 'private' }
UTF8 class >> trailingBytesFor: code [
	^ code < 16r800 ifTrue: [ 1 ] ifFalse: [ code < 16r10000 ifTrue: [ 2 ] ifFalse: [ 3 ] ]
]

{ #category : 'private' }
UTF8 class >> errorMalformed [
	^ EncodingError new signal: 'The bytes are not valid UTF-8'
]
