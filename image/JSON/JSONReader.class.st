"
A strict reader of RFC 8259 text. Integers keep all their digits.
"
Class {
	#name : 'JSONReader',
	#superclass : 'Object',
	#instVars : [ 'stream', 'depth' ],
	#category : 'JSON'
}

{ #category : 'instance creation' }
JSONReader class >> on: aString [
	^ self new setStream: aString readStream
]

{ #category : 'reading' }
JSONReader >> document [
	| value |
	value := self nextValue.
	self skipSpace.
	stream atEnd ifFalse: [ self expected: 'the end' ].
	^ value
]

{ #category : 'reading' }
JSONReader >> nextValue [
	| next |
	self skipSpace.
	next := stream peek.
	next == $" ifTrue: [ ^ self nextString ].
	next == ${ ifTrue: [ ^ self nextMembers ].
	next == $[ ifTrue: [ ^ self nextArray ].
	next == $t ifTrue: [ ^ self word: 'true' meaning: true ].
	next == $f ifTrue: [ ^ self word: 'false' meaning: false ].
	next == $n ifTrue: [ ^ self word: 'null' meaning: nil ].
	('-0123456789' includes: next) ifFalse: [ self expected: 'a value' ].
	^ [ (NumberParser on: stream) nextJsonNumber ] on: NumberSyntaxError do: [ :error | self expected: 'a digit' ]
]

{ #category : 'private' }
JSONReader >> setStream: aStream [
	stream := aStream.
	depth := 0
]

{ #category : 'private' }
JSONReader >> expected: what [
	^ JSONError new signal: 'Expected ' , what , ' at character ' , (stream position + 1) printString
]

{ #category : 'private' }
JSONReader >> skipSpace [
	| next |
	[ (next := stream peek) notNil and: [ next asInteger <= 32 and: [ #[ 32 10 13 9 ] includes: next asInteger ] ] ] whileTrue: [
		stream next ]
]

{ #category : 'private' }
JSONReader >> accept: aCharacter [
	self skipSpace.
	^ stream peekFor: aCharacter
]

{ #category : 'private' }
JSONReader >> expect: aCharacter [
	(self accept: aCharacter) ifFalse: [ self expected: aCharacter asString printString ]
]

{ #category : 'private' }
JSONReader >> word: aString meaning: anObject [
	aString do: [ :each | (stream peekFor: each) ifFalse: [ self expected: aString ] ].
	^ anObject
]

{ #category : 'private' }
JSONReader >> itemsUpTo: closer do: aBlock [
	(depth := depth + 1) > JSON maximumDepth ifTrue: [ self expected: 'less nesting' ].
	stream next.
	(self accept: closer) ifFalse: [
		[ aBlock value. self accept: $, ] whileTrue.
		self expect: closer ].
	depth := depth - 1
]

{ #category : 'private' }
JSONReader >> nextArray [
	^ Array new: 4 streamContents: [ :out | self itemsUpTo: $] do: [ out nextPut: self nextValue ] ]
]

{ #category : 'private' }
JSONReader >> nextMembers [
	| object |
	object := OrderedDictionary new.
	self itemsUpTo: $} do: [
		| key |
		key := self nextString.
		self expect: $:.
		object at: key put: self nextValue ].
	^ object
]

{ #category : 'private' }
JSONReader >> nextString [
	| plain |
	self expect: $".
	plain := self nextPlainText.
	(stream peekFor: $") ifTrue: [ ^ plain ].
	^ String streamContents: [ :out |
		out nextPutAll: plain.
		[ stream peekFor: $" ] whileFalse: [
			(stream peekFor: $\) ifFalse: [ self expected: 'the end of the string' ].
			out nextPut: self nextEscape; nextPutAll: self nextPlainText ] ]
]

{ #category : 'private' }
JSONReader >> nextPlainText [
	^ stream nextWhile: [ :each | each ~~ $" and: [ each ~~ $\ and: [ each asInteger >= 32 ] ] ]
]

{ #category : 'private' }
JSONReader >> nextEscape [
	| index |
	(stream peekFor: $u) ifTrue: [ ^ Character value: self nextCodePoint ].
	index := '"\/bfnrt' indexOf: stream peek ifAbsent: [ self expected: 'an escape' ].
	stream next.
	^ Character value: (#[ 34 92 47 8 12 10 13 9 ] at: index)
]

{ #category : 'private' }
JSONReader >> nextCodePoint [
	"A surrogate pair is one character; a lone surrogate is kept as it is."
	| high start low |
	high := self nextCodeUnit.
	start := stream position.
	((high between: 16rD800 and: 16rDBFF) and: [ (stream next: 2) = '\u' and: [ (low := self nextCodeUnit) between: 16rDC00 and: 16rDFFF ] ])
		ifTrue: [ ^ high - 16rD800 * 1024 + low - 16rDC00 + 16r10000 ].
	stream position: start.
	^ high
]

{ #category : 'private' }
JSONReader >> nextCodeUnit [
	^ (1 to: 4) inject: 0 into: [ :code :each |
		(stream atEnd not and: [ stream peek digitValue between: 0 and: 15 ]) ifFalse: [
			self expected: 'a hexadecimal digit' ].
		code * 16 + stream next digitValue ]
]
