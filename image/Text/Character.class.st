"
A Unicode code point, held in the object pointer itself, so equal characters are identical.
"
Class {
	#name : 'Character',
	#superclass : 'Magnitude',
	#type : 'immediate',
	#category : 'Text'
}

{ #category : 'instance creation' }
Character class >> value: anInteger [
	<primitive: 170>
	^ self error: anInteger printString , ' is not a character code'
]

{ #category : 'instance creation' }
Character class >> codePoint: anInteger [
	^ self value: anInteger
]

{ #category : 'instance creation' }
Character class >> digitValue: anInteger [
	^ '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ' at: anInteger + 1
]

{ #category : 'instance creation' }
Character class >> new [
	^ self error: 'Use Character value: to get a character'
]

{ #category : 'constants' }
Character class >> null [
	^ self value: 0
]

{ #category : 'constants' }
Character class >> backspace [
	^ self value: 8
]

{ #category : 'constants' }
Character class >> tab [
	^ self value: 9
]

{ #category : 'constants' }
Character class >> lf [
	^ self value: 10
]

{ #category : 'constants' }
Character class >> linefeed [
	^ self lf
]

{ #category : 'constants' }
Character class >> newPage [
	^ self value: 12
]

{ #category : 'constants' }
Character class >> cr [
	^ self value: 13
]

{ #category : 'constants' }
Character class >> escape [
	^ self value: 27
]

{ #category : 'constants' }
Character class >> space [
	^ self value: 32
]

{ #category : 'constants' }
Character class >> delete [
	^ self value: 127
]

{ #category : 'constants' }
Character class >> nbsp [
	^ self value: 160
]

{ #category : 'constants' }
Character class >> alphabet [
	^ 'abcdefghijklmnopqrstuvwxyz' copy
]

{ #category : 'constants' }
Character class >> separators [
	^ #( 32 13 9 10 12 ) collect: [ :code | self value: code ]
]

{ #category : 'accessing' }
Character >> asInteger [
	<primitive: 171>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Character >> value [
	^ self asInteger
]

{ #category : 'accessing' }
Character >> codePoint [
	^ self asInteger
]

{ #category : 'accessing' }
Character >> asciiValue [
	^ self asInteger
]

{ #category : 'accessing' }
Character >> charCode [
	^ self asInteger
]

{ #category : 'accessing' }
Character >> digitValue [
	"0 to 35 for the digits and the letters of either case; otherwise -1."
	| code |
	code := self asInteger.
	(code between: 48 and: 57) ifTrue: [ ^ code - 48 ].
	(code between: 65 and: 90) ifTrue: [ ^ code - 55 ].
	^ (code between: 97 and: 122) ifTrue: [ code - 87 ] ifFalse: [ -1 ]
]

{ #category : 'comparing' }
Character >> = anObject [
	^ self == anObject
]

{ #category : 'comparing' }
Character >> < aCharacter [
	^ self asInteger < aCharacter asInteger
]

{ #category : 'comparing' }
Character >> > aCharacter [
	^ self asInteger > aCharacter asInteger
]

{ #category : 'comparing' }
Character >> <= aCharacter [
	^ self asInteger <= aCharacter asInteger
]

{ #category : 'comparing' }
Character >> >= aCharacter [
	^ self asInteger >= aCharacter asInteger
]

{ #category : 'comparing' }
Character >> hash [
	^ self asInteger hashMultiply
]

{ #category : 'comparing' }
Character >> identityHash [
	^ self hash
]

{ #category : 'comparing' }
Character >> sameAs: aCharacter [
	^ self asLowercase == aCharacter asLowercase
]

{ #category : 'arithmetic' }
Character >> + anInteger [
	^ Character value: self asInteger + anInteger asInteger
]

{ #category : 'arithmetic' }
Character >> - anInteger [
	^ Character value: self asInteger - anInteger asInteger
]

{ #category : 'arithmetic' }
Character >> to: aCharacter [
	^ (self asInteger to: aCharacter asInteger) collect: [ :code | Character value: code ]
]

{ #category : 'arithmetic' }
Character >> to: aCharacter do: aBlock [
	(self to: aCharacter) do: aBlock
]

{ #category : 'testing' }
Character >> isCharacter [
	^ true
]

{ #category : 'testing' }
Character >> isLiteral [
	"Whether $ and the character itself can be seen in source."
	^ self asInteger > 32 and: [ (self asInteger between: 127 and: 160) not ]
]

{ #category : 'testing' }
Character >> isAscii [
	^ self asInteger < 128
]

{ #category : 'testing' }
Character >> isDigit [
	| code |
	code := self asInteger.
	^ code < 128 ifTrue: [ code >= 48 and: [ code <= 57 ] ] ifFalse: [ Unicode isDigit: code ]
]

{ #category : 'testing' }
Character >> isLetter [
	| code |
	code := self asInteger.
	^ code < 128 ifTrue: [ (code bitOr: 32) >= 97 and: [ (code bitOr: 32) <= 122 ] ] ifFalse: [ Unicode isLetter: code ]
]

{ #category : 'testing' }
Character >> isUppercase [
	| code |
	code := self asInteger.
	^ code < 128 ifTrue: [ code >= 65 and: [ code <= 90 ] ] ifFalse: [ Unicode isUppercase: code ]
]

{ #category : 'testing' }
Character >> isLowercase [
	| code |
	code := self asInteger.
	^ code < 128 ifTrue: [ code >= 97 and: [ code <= 122 ] ] ifFalse: [ Unicode isLowercase: code ]
]

{ #category : 'testing' }
Character >> isSeparator [
	| code |
	code := self asInteger.
	^ code < 128 ifTrue: [ code = 32 or: [ code >= 9 and: [ code <= 13 ] ] ] ifFalse: [ Unicode isSeparator: code ]
]

{ #category : 'testing' }
Character >> isAlphaNumeric [
	^ self isLetter or: [ self isDigit ]
]

{ #category : 'testing' }
Character >> isVowel [
	^ 'aeiouAEIOU' includes: self
]

{ #category : 'testing' }
Character >> isSpecial [
	^ '+-*/\~<>=@,%|&?!' includes: self
]

{ #category : 'converting' }
Character >> asCharacter [
	^ self
]

{ #category : 'converting' }
Character >> asString [
	^ (String new: 1) at: 1 put: self; yourself
]

{ #category : 'converting' }
Character >> asSymbol [
	^ self asString asSymbol
]

{ #category : 'converting' }
Character >> asUppercase [
	| code |
	code := self asInteger.
	code >= 128 ifTrue: [ ^ Character value: (Unicode toUppercase: code) ].
	^ self isLowercase ifTrue: [ Character value: code - 32 ] ifFalse: [ self ]
]

{ #category : 'converting' }
Character >> asLowercase [
	| code |
	code := self asInteger.
	code >= 128 ifTrue: [ ^ Character value: (Unicode toLowercase: code) ].
	^ self isUppercase ifTrue: [ Character value: code + 32 ] ifFalse: [ self ]
]

{ #category : 'converting' }
Character >> uppercase [
	^ self asUppercase
]

{ #category : 'converting' }
Character >> lowercase [
	^ self asLowercase
]

{ #category : 'converting' }
Character >> join: pieces [
	^ self asString join: pieces
]

{ #category : 'converting' }
Character >> split: aString [
	^ aString splitOn: self
]

{ #category : 'copying' }
Character >> shallowCopy [
	^ self
]

{ #category : 'copying' }
Character >> deepCopy [
	^ self
]

{ #category : 'printing' }
Character >> printOn: aStream [
	| index |
	self isLiteral ifTrue: [ ^ aStream nextPut: $$; nextPut: self ].
	index := #( 9 10 13 32 ) indexOf: self asInteger.
	index = 0
		ifTrue: [ aStream nextPutAll: 'Character value: '; print: self asInteger ]
		ifFalse: [ aStream nextPutAll: 'Character '; nextPutAll: (#( tab lf cr space ) at: index) ]
]

{ #category : 'printing' }
Character >> storeOn: aStream [
	self isLiteral ifTrue: [ self printOn: aStream ] ifFalse: [ aStream nextPut: $(; print: self; nextPut: $) ]
]

{ #category : 'printing' }
Character >> displayString [
	^ self asString
]
