"
A sequence of Unicode code points. An instance is a ByteString while every character is below
256, and becomes a WideString when a larger one is stored. Searching and formatting are
extensions in the package Text-Processing.
"
Class {
	#name : 'String',
	#superclass : 'ArrayedCollection',
	#classVars : [ 'ByteOrder' ],
	#category : 'Text'
}

{ #category : 'instance creation' }
String class >> new: size [
	^ (self == String ifTrue: [ ByteString ] ifFalse: [ self ]) basicNew: size
]

{ #category : 'instance creation' }
String class >> fromString: aString [
	^ self withAll: aString
]

{ #category : 'instance creation' }
String class >> value: code [
	^ (Character value: code) asString
]

{ #category : 'instance creation' }
String class >> readFrom: aStream [
	"Reads a quoted literal."
	| stream |
	stream := aStream readStream.
	(stream peekFor: $') ifFalse: [ ^ self error: 'A string literal starts with a quote' ].
	^ self streamContents: [ :out |
		[
		out nextPutAll: (stream nextWhile: [ :each | each ~~ $' ]).
		(stream peekFor: $') ifFalse: [ ^ self error: 'The string literal does not end' ].
		stream peekFor: $' ] whileTrue: [ out nextPut: $' ] ]
]

{ #category : 'constants' }
String class >> cr [
	^ Character cr asString
]

{ #category : 'constants' }
String class >> lf [
	^ Character lf asString
]

{ #category : 'constants' }
String class >> crlf [
	^ self cr , self lf
]

{ #category : 'constants' }
String class >> tab [
	^ Character tab asString
]

{ #category : 'constants' }
String class >> space [
	^ Character space asString
]

{ #category : 'accessing' }
String >> at: index [
	<primitive: 63>
	^ Character value: (self basicAt: index)
]

{ #category : 'accessing' }
String >> at: index put: aCharacter [
	<primitive: 64>
	aCharacter isCharacter ifFalse: [ ^ self errorImproperStore ].
	(aCharacter asInteger > 255 and: [ self isByteString and: [ self isReadOnlyObject not ] ]) ifTrue: [
		self becomeForward: (self asWideString at: index put: aCharacter; yourself).
		^ aCharacter ].
	super at: index put: aCharacter asInteger.
	^ aCharacter
]

{ #category : 'accessing' }
String >> byteAt: index [
	^ self basicAt: index
]

{ #category : 'comparing' }
String >> = anObject [
	^ self == anObject or: [
		anObject isString and: [ self size = anObject size and: [ (self collate: anObject) = 0 ] ] ]
]

{ #category : 'comparing' }
String >> < aString [
	^ (self collate: aString) < 0
]

{ #category : 'comparing' }
String >> <= aString [
	^ (self collate: aString) <= 0
]

{ #category : 'comparing' }
String >> > aString [
	^ (self collate: aString) > 0
]

{ #category : 'comparing' }
String >> >= aString [
	^ (self collate: aString) >= 0
]

{ #category : 'comparing' }
String >> collate: aString [
	"Negative, zero or positive as the receiver sorts before, with or after aString, by code point."
	aString isString ifFalse: [ ^ self error: 'A string cannot be ordered against ' , aString printString ].
	(self isByteString and: [ aString isByteString ]) ifFalse: [ ^ self collateCodePoints: aString ].
	(self size bitOr: aString size) < 256 ifTrue: [ ^ self collateBytes: aString ].
	^ (self compare: self with: aString collated: (ByteOrder ifNil: [ ByteOrder := (0 to: 255) asByteArray ])) - 2
]

{ #category : 'private' }
String >> compare: first with: second collated: order [
	"Answer 1, 2 or 3."
	<primitive: 'primitiveCompareString' module: 'MiscPrimitivePlugin'>
	^ (first collateCodePoints: second) sign + 2
]

{ #category : 'comparing' }
String >> compare: aString [
	^ self compare: aString caseSensitive: false
]

{ #category : 'comparing' }
String >> compare: aString caseSensitive: isCaseSensitive [
	"1, 2 or 3 as the receiver sorts before, with or after aString."
	^ (isCaseSensitive ifTrue: [ self collate: aString ] ifFalse: [ self asLowercase collate: aString asLowercase ]) sign + 2
]

{ #category : 'comparing' }
String >> sameAs: aString [
	^ (self compare: aString) = 2
]

{ #category : 'comparing' }
String >> caseInsensitiveLessOrEqual: aString [
	^ (self compare: aString) <= 2
]

{ #category : 'comparing' }
String >> caseSensitiveLessOrEqual: aString [
	^ self <= aString
]

{ #category : 'comparing' }
String >> between: low and: high [
	^ self >= low and: [ self <= high ]
]

{ #category : 'comparing' }
String >> max: aString [
	^ self > aString ifTrue: [ self ] ifFalse: [ aString ]
]

{ #category : 'comparing' }
String >> min: aString [
	^ self < aString ifTrue: [ self ] ifFalse: [ aString ]
]

{ #category : 'comparing' }
String >> hash [
	"The bootstrap computes the same hash to lay out the symbol table."
	^ ByteArray hashBytes: self startingWith: self size
]

{ #category : 'testing' }
String >> isString [
	^ true
]

{ #category : 'testing' }
String >> isLiteral [
	^ true
]

{ #category : 'testing' }
String >> isByteString [
	^ false
]

{ #category : 'testing' }
String >> isWideString [
	^ self isByteString not
]

{ #category : 'testing' }
String >> isAsciiString [
	1 to: self size do: [ :index | (self basicAt: index) > 127 ifTrue: [ ^ false ] ].
	^ true
]

{ #category : 'testing' }
String >> isOctetString [
	^ self isByteString or: [ self allSatisfy: [ :each | each asInteger < 256 ] ]
]

{ #category : 'testing' }
String >> isAllDigits [
	^ self notEmpty and: [ self allSatisfy: [ :each | each isDigit ] ]
]

{ #category : 'testing' }
String >> isAllSeparators [
	^ self allSatisfy: [ :each | each isSeparator ]
]

{ #category : 'converting' }
String >> asString [
	^ self
]

{ #category : 'converting' }
String >> asSymbol [
	^ Symbol intern: self
]

{ #category : 'converting' }
String >> asWideString [
	^ (WideString new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'converting' }
String >> asByteArray [
	^ (ByteArray new: self size) replaceFrom: 1 to: self size with: self codePoints startingAt: 1
]

{ #category : 'converting' }
String >> codePoints [
	^ self asArray collect: [ :each | each asInteger ]
]

{ #category : 'converting' }
String >> asCharacter [
	^ self first
]

{ #category : 'converting' }
String >> asUppercase [
	^ self collect: [ :each | each asUppercase ]
]

{ #category : 'converting' }
String >> asLowercase [
	^ self collect: [ :each | each asLowercase ]
]

{ #category : 'converting' }
String >> capitalized [
	^ self isEmpty ifTrue: [ self ] ifFalse: [ self first asUppercase asString , self allButFirst ]
]

{ #category : 'converting' }
String >> uncapitalized [
	^ self isEmpty ifTrue: [ self ] ifFalse: [ self first asLowercase asString , self allButFirst ]
]

{ #category : 'enumerating' }
String >> collect: aBlock [
	"A String while the block answers characters, and otherwise an Array."
	| result |
	result := self species new: self size.
	1 to: self size do: [ :index |
		| value |
		value := aBlock value: (self at: index).
		(value isCharacter or: [ result isArray ]) ifFalse: [ result := result asArray ].
		result at: index put: value ].
	^ result
]

{ #category : 'copying' }
String >> , aCollection [
	aCollection isCollection ifFalse: [
		^ self error: 'Only a collection can be joined to a string; send printString or asString to ' , aCollection printString ].
	^ super , aCollection
]

{ #category : 'selectors' }
String >> numArgs [
	"How many arguments a selector of this spelling takes, or -1 if it is none."
	| parts |
	self isEmpty ifTrue: [ ^ -1 ].
	(self allSatisfy: [ :each | each isSpecial ]) ifTrue: [ ^ 1 ].
	self last == $: ifFalse: [ ^ self isIdentifier ifTrue: [ 0 ] ifFalse: [ -1 ] ].
	parts := self allButLast splitOn: ':'.
	^ (parts allSatisfy: [ :each | each isIdentifier ]) ifTrue: [ parts size ] ifFalse: [ -1 ]
]

{ #category : 'selectors' }
String >> isIdentifier [
	^ self notEmpty and: [
		self first isDigit not and: [ self allSatisfy: [ :each | each isAlphaNumeric or: [ each == $_ ] ] ] ]
]

{ #category : 'selectors' }
String >> keywords [
	^ (self endsWith: ':')
		ifTrue: [ (self substrings: ':') collect: [ :each | each , ':' ] ]
		ifFalse: [ { self asString } ]
]

{ #category : 'printing' }
String >> printOn: aStream [
	aStream nextPut: $'.
	self do: [ :each |
		each == $' ifTrue: [ aStream nextPut: each ].
		aStream nextPut: each ].
	aStream nextPut: $'
]

{ #category : 'printing' }
String >> storeOn: aStream [
	self printOn: aStream
]

{ #category : 'printing' }
String >> displayString [
	^ self asString
]

{ #category : 'private' }
String >> speciesToHold: aCollection [
	^ aCollection class == WideString ifTrue: [ WideString ] ifFalse: [ self species ]
]

{ #category : 'private' }
String >> collateBytes: aString [
	"Cog's machine code for this primitive trusts that both objects hold bytes, and fewer than 256."
	<primitive: 158>
	^ self collateCodePoints: aString
]

{ #category : 'private' }
String >> collateCodePoints: aString [
	1 to: (self size min: aString size) do: [ :index |
		| difference |
		difference := (self basicAt: index) - (aString basicAt: index).
		difference = 0 ifFalse: [ ^ difference ] ].
	^ self size - aString size
]

{ #category : 'encoding' }
String >> utf8Encoded [
	^ UTF8 encode: self
]

{ #category : 'encoding' }
String >> base64Decoded [
	^ Base64 decode: self
]
