"
I translate a regular expression into the steps that a Regex runs. A step is one of:
\t{ #test. block }      take a character that the block accepts
\t{ #assert. block }    go on if the block accepts the text and the index
\t{ #fork. offsets }    go on at each of these steps, the preferred one first
\t{ #save. slot }       note the index, as the start or the end of a group
Offsets are relative, so lists of steps can be joined and repeated as they are.
"
Class {
	#name : 'RegexParser',
	#superclass : 'Object',
	#instVars : [ 'stream', 'ignoresCase', 'groupCount' ],
	#category : 'Regex'
}

{ #category : 'parsing' }
RegexParser >> stepsFor: aString ignoringCase: aBoolean [
	| steps |
	stream := aString readStream.
	ignoresCase := aBoolean.
	groupCount := 0.
	steps := self group.
	stream atEnd ifFalse: [ self fail: 'A ) has no (' ].
	^ steps
]

{ #category : 'parsing' }
RegexParser >> groupCount [
	"The whole expression counts as the first."
	^ groupCount
]

{ #category : 'private' }
RegexParser >> group [
	| slot |
	slot := (groupCount := groupCount + 1) * 2.
	^ { { #save. slot - 1 } } , self alternatives , { { #save. slot } }
]

{ #category : 'private' }
RegexParser >> alternatives [
	| first others |
	first := self sequence.
	(stream peekFor: $|) ifFalse: [ ^ first ].
	others := self alternatives.
	^ (self fork: { 1. first size + 2 }) , first , (self fork: { others size + 1 }) , others
]

{ #category : 'private' }
RegexParser >> sequence [
	^ Array streamContents: [ :steps |
		[ stream atEnd or: [ '|)' includes: stream peek ] ] whileFalse: [ steps nextPutAll: (self quantified: self atom) ] ]
]

{ #category : 'private' }
RegexParser >> quantified: steps [
	| least most |
	(stream peekFor: $*) ifTrue: [ ^ self repeat: steps from: 0 to: nil ].
	(stream peekFor: $+) ifTrue: [ ^ self repeat: steps from: 1 to: nil ].
	(stream peekFor: $?) ifTrue: [ ^ self repeat: steps from: 0 to: 1 ].
	(stream peekFor: ${) ifFalse: [ ^ steps ].
	least := self count.
	most := (stream peekFor: $,) ifTrue: [ self count ] ifFalse: [ least ifNil: [ self fail: 'A count is expected' ] ].
	self expect: $}.
	^ self repeat: steps from: (least ifNil: [ 0 ]) to: most
]

{ #category : 'private' }
RegexParser >> count [
	^ (stream nextWhile: [ :each | each between: $0 and: $9 ]) asInteger
]

{ #category : 'private' }
RegexParser >> repeat: steps from: least to: most [
	| isLazy choice optional |
	(most notNil and: [ most < least ]) ifTrue: [ self fail: 'The counts are out of order' ].
	(most ifNil: [ least ]) * (steps size + 1) > 100000 ifTrue: [ self fail: 'The repetition is too large' ].
	isLazy := stream peekFor: $?.
	choice := [ :skip | self fork: (isLazy ifTrue: [ { skip. 1 } ] ifFalse: [ { 1. skip } ]) ].
	optional := most
		ifNil: [ (choice value: steps size + 2) , steps , (self fork: { -1 - steps size }) ]
		ifNotNil: [ (most - least to: 1 by: -1) gather: [ :left | (choice value: left * (steps size + 1)) , steps ] ].
	^ ((1 to: least) gather: [ :each | steps ]) , optional
]

{ #category : 'private' }
RegexParser >> atom [
	| next |
	next := stream next.
	next = $( ifTrue: [ ^ self parenthesized ].
	next = $[ ifTrue: [ ^ self set ].
	next = $. ifTrue: [ ^ self test: [ :each | true ] ].
	next = $^ ifTrue: [ ^ { { #assert. [ :text :index | index = 1 or: [ (text at: index - 1) = Character lf ] ] } } ].
	next = $$ ifTrue: [ ^ { { #assert. [ :text :index | index > text size or: [ (text at: index) = Character lf ] ] } } ].
	('*+?{' includes: next) ifTrue: [ self fail: 'There is nothing to repeat' ].
	next = $\ ifFalse: [ ^ self test: (self folding: [ :each | each = next ]) ].
	(stream peekFor: $b) ifTrue: [ ^ self boundary: true ].
	(stream peekFor: $B) ifTrue: [ ^ self boundary: false ].
	^ self test: (self folding: (self testFor: self escape))
]

{ #category : 'private' }
RegexParser >> parenthesized [
	| steps |
	steps := (stream peekFor: $?) ifTrue: [ self expect: $:; alternatives ] ifFalse: [ self group ].
	self expect: $).
	^ steps
]

{ #category : 'private' }
RegexParser >> boundary: isWanted [
	| isWord |
	isWord := self classNamed: $w.
	^ { { #assert. [ :text :index |
		((isWord value: (text at: index - 1 ifAbsent: [ $. ])) xor: (isWord value: (text at: index ifAbsent: [ $. ]))) = isWanted ] } }
]

{ #category : 'private' }
RegexParser >> set [
	| isWanted members isMember |
	isWanted := (stream peekFor: $^) not.
	members := OrderedCollection new.
	[ members add: self range. stream peekFor: $] ] whileFalse.
	isMember := self folding: [ :each | members anySatisfy: [ :member | member value: each ] ].
	^ self test: [ :each | (isMember value: each) = isWanted ]
]

{ #category : 'private' }
RegexParser >> range [
	| low high |
	low := self member.
	(low isCharacter and: [ stream peekFor: $- ]) ifFalse: [ ^ self testFor: low ].
	stream peek = $] ifTrue: [ ^ [ :each | each = low or: [ each = $- ] ] ].
	high := self member.
	(high isCharacter and: [ low <= high ]) ifFalse: [ self fail: 'The range is out of order' ].
	^ [ :each | each between: low and: high ]
]

{ #category : 'private' }
RegexParser >> member [
	| next |
	next := stream next ifNil: [ self expect: $] ].
	(next = $[ and: [ stream peek = $: ]) ifTrue: [ self fail: 'Use \d, \s, \w or a range in place of a named class' ].
	^ next = $\ ifTrue: [ self escape ] ifFalse: [ next ]
]

{ #category : 'private' }
RegexParser >> escape [
	"A character, or the test of a class."
	| next index |
	next := stream next ifNil: [ self fail: 'A character is expected after \' ].
	(index := 'tnfr' indexOf: next) > 0 ifTrue: [ ^ Character value: (#( 9 10 12 13 ) at: index) ].
	^ next isAlphaNumeric ifTrue: [ self classNamed: next ] ifFalse: [ next ]
]

{ #category : 'private' }
RegexParser >> classNamed: aLetter [
	| opposite |
	aLetter = $d ifTrue: [ ^ [ :each | each between: $0 and: $9 ] ].
	aLetter = $s ifTrue: [ ^ [ :each | each isSeparator ] ].
	aLetter = $w ifTrue: [ ^ [ :each | each isAlphaNumeric or: [ each = $_ ] ] ].
	('DSW' includes: aLetter) ifFalse: [ self fail: 'There is no escape \' , aLetter asString ].
	opposite := self classNamed: aLetter asLowercase.
	^ [ :each | (opposite value: each) not ]
]

{ #category : 'private' }
RegexParser >> testFor: aCharacterOrTest [
	^ aCharacterOrTest isCharacter ifTrue: [ [ :each | each = aCharacterOrTest ] ] ifFalse: [ aCharacterOrTest ]
]

{ #category : 'private' }
RegexParser >> folding: aBlock [
	ignoresCase ifFalse: [ ^ aBlock ].
	^ [ :each | (aBlock value: each asLowercase) or: [ aBlock value: each asUppercase ] ]
]

{ #category : 'private' }
RegexParser >> test: aBlock [
	^ { { #test. aBlock } }
]

{ #category : 'private' }
RegexParser >> fork: offsets [
	^ { { #fork. offsets } }
]

{ #category : 'private' }
RegexParser >> expect: aCharacter [
	(stream peekFor: aCharacter) ifFalse: [ self fail: 'A ' , aCharacter asString , ' is expected' ]
]

{ #category : 'private' }
RegexParser >> fail: reason [
	^ RegexSyntaxError new signal: reason , ' at character ' , stream position printString , ' of ' , stream contents printString
]
