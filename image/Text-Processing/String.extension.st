Extension { #name : 'String' }

{ #category : '*Text-Processing' }
String >> findString: key [
	^ self indexOfSubCollection: key startingAt: 1
]

{ #category : '*Text-Processing' }
String >> findString: key startingAt: start [
	^ self indexOfSubCollection: key startingAt: start
]

{ #category : '*Text-Processing' }
String >> findString: key startingAt: start caseSensitive: isCaseSensitive [
	^ isCaseSensitive
		ifTrue: [ self findString: key startingAt: start ]
		ifFalse: [ self asLowercase findString: key asLowercase startingAt: start ]
]

{ #category : '*Text-Processing' }
String >> includesSubstring: key [
	^ self includesSubstring: key caseSensitive: true
]

{ #category : '*Text-Processing' }
String >> includesSubstring: key caseSensitive: isCaseSensitive [
	^ key isEmpty or: [ (self findString: key startingAt: 1 caseSensitive: isCaseSensitive) > 0 ]
]

{ #category : '*Text-Processing' }
String >> startsWith: prefix [
	^ self beginsWith: prefix
]

{ #category : '*Text-Processing' }
String >> match: text [
	"The receiver is a pattern, in which * is any run of characters and # is any one. Case is ignored."
	| here there star resume |
	here := there := 1.
	[ there <= text size ] whileTrue: [
		| wanted |
		wanted := self at: here ifAbsent: [ nil ].
		wanted == $*
			ifTrue: [ star := here := here + 1. resume := there ]
			ifFalse: [
				(wanted notNil and: [ wanted == $# or: [ wanted sameAs: (text at: there) ] ])
					ifTrue: [ here := here + 1. there := there + 1 ]
					ifFalse: [ here := star ifNil: [ ^ false ]. there := resume := resume + 1 ] ] ].
	^ (self copyFrom: here) allSatisfy: [ :each | each == $* ]
]

{ #category : '*Text-Processing' }
String >> lines [
	^ Array streamContents: [ :out | self linesDo: [ :line | out nextPut: line ] ]
]

{ #category : '*Text-Processing' }
String >> linesDo: aBlock [
	| in |
	in := self readStream.
	[ in atEnd ] whileFalse: [ aBlock value: in nextLine ]
]

{ #category : '*Text-Processing' }
String >> lineCount [
	^ self lines size
]

{ #category : '*Text-Processing' }
String >> substrings [
	^ ((self splitOn: [ :each | each isSeparator ]) reject: [ :each | each isEmpty ]) asArray
]

{ #category : '*Text-Processing' }
String >> substrings: separators [
	^ (self findTokens: separators) asArray
]

{ #category : '*Text-Processing' }
String >> subStrings: separators [
	^ self substrings: separators
]

{ #category : '*Text-Processing' }
String >> findTokens: separators [
	| set |
	set := separators isCharacter ifTrue: [ separators asString ] ifFalse: [ separators ].
	^ (self splitOn: [ :each | set includes: each ]) reject: [ :each | each isEmpty ]
]

{ #category : '*Text-Processing' }
String >> join: pieces [
	^ super join: (pieces asArray collect: [ :each | each asString ])
]

{ #category : '*Text-Processing' }
String >> trim [
	^ self trimBoth
]

{ #category : '*Text-Processing' }
String >> trimmed [
	^ self trimBoth
]

{ #category : '*Text-Processing' }
String >> withBlanksTrimmed [
	^ self trimBoth
]

{ #category : '*Text-Processing' }
String >> trimBoth [
	^ self trimLeft trimRight
]

{ #category : '*Text-Processing' }
String >> trimBoth: aBlock [
	^ (self trimLeft: aBlock) trimRight: aBlock
]

{ #category : '*Text-Processing' }
String >> trimLeft [
	^ self trimLeft: [ :each | each isSeparator ]
]

{ #category : '*Text-Processing' }
String >> trimLeft: aBlock [
	| start |
	start := self findFirst: [ :each | (aBlock value: each) not ].
	^ start = 0 ifTrue: [ self copyEmpty ] ifFalse: [ self copyFrom: start ]
]

{ #category : '*Text-Processing' }
String >> trimRight [
	^ self trimRight: [ :each | each isSeparator ]
]

{ #category : '*Text-Processing' }
String >> trimRight: aBlock [
	^ self first: (self findLast: [ :each | (aBlock value: each) not ])
]

{ #category : '*Text-Processing' }
String >> padLeftTo: size [
	^ self padLeftTo: size with: Character space
]

{ #category : '*Text-Processing' }
String >> padRightTo: size [
	^ self padRightTo: size with: Character space
]

{ #category : '*Text-Processing' }
String >> padded: side to: size with: aCharacter [
	^ side == #left
		ifTrue: [ self padLeftTo: size with: aCharacter ]
		ifFalse: [ self padRightTo: size with: aCharacter ]
]

{ #category : '*Text-Processing' }
String >> truncateTo: size [
	^ self first: (size min: self size)
]

{ #category : '*Text-Processing' }
String >> contractTo: size [
	"Shortens by putting an ellipsis in the middle."
	(self size <= size or: [ size < 5 ]) ifTrue: [ ^ self truncateTo: size ].
	^ (self first: size - 2 // 2) , '...' , (self last: size - 3 // 2)
]

{ #category : '*Text-Processing' }
String >> surroundedBy: aString [
	^ aString asString , self , aString asString
]

{ #category : '*Text-Processing' }
String >> withCRs [
	^ self copyReplaceAll: '\' with: String lf
]

{ #category : '*Text-Processing' }
String >> withUnixLineEndings [
	^ (self copyReplaceAll: String crlf with: String lf) copyReplaceAll: String cr with: String lf
]

{ #category : '*Text-Processing' }
String >> withArticle [
	^ ((self notEmpty and: [ self first isVowel ]) ifTrue: [ 'an ' ] ifFalse: [ 'a ' ]) , self
]

{ #category : '*Text-Processing' }
String >> asCamelCase [
	^ '' join: (self substrings collect: [ :each | each capitalized ])
]

{ #category : '*Text-Processing' }
String >> format: values [
	"Replaces {1} by the first value, or {name} by a dictionary's entry. A backslash escapes."
	| in |
	in := self readStream.
	^ String streamContents: [ :out |
		in do: [ :each |
			each == ${
				ifTrue: [
					| key |
					key := in upTo: $}.
					out nextPutAll: (values at: (key isAllDigits ifTrue: [ key asInteger ] ifFalse: [ key asSymbol ])) asString ]
				ifFalse: [ out nextPut: ((each == $\ and: [ in atEnd not ]) ifTrue: [ in next ] ifFalse: [ each ]) ] ] ]
]

{ #category : '*Text-Processing' }
String >> includesSubString: key [
	^ self includesSubstring: key
]

{ #category : '*Text-Processing' }
String >> withBlanksCondensed [
	^ ' ' join: self substrings
]

{ #category : '*Text-Processing' }
String >> withoutSeparators [
	^ self reject: [ :each | each isSeparator ]
]

{ #category : '*Text-Processing' }
String >> asPluralBasedOn: aNumberOrCollection [
	^ (aNumberOrCollection isCollection ifTrue: [ aNumberOrCollection size ] ifFalse: [ aNumberOrCollection ]) = 1
		ifTrue: [ self ]
		ifFalse: [ self , 's' ]
]

{ #category : '*Text-Processing' }
String >> truncateWithElipsisTo: size [
	^ self size <= size ifTrue: [ self ] ifFalse: [ (self first: (size - 3 max: 0)) , '...' ]
]

{ #category : '*Text-Processing' }
String >> base64Encoded [
	^ self utf8Encoded base64Encoded
]

{ #category : '*Text-Processing' }
String >> translated [
	^ self
]
