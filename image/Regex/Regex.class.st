"
A regular expression, with the protocol of Pharo's matcher: '(\w+)@(\w+)' asRegex.
It has sets, \d \s \w \b and their capitals, ^ and $ for lines, groups, (?:), |, and greedy or lazy * + ? {n,m}.
All the ways to match advance together, so a search takes time in proportion to the text.
I remember my last match, so each process needs its own copy of me.
"
Class {
	#name : 'Regex',
	#superclass : 'Object',
	#instVars : [ 'steps', 'groupCount', 'text', 'bounds', 'visited' ],
	#category : 'Regex'
}

{ #category : 'instance creation' }
Regex class >> for: aString ignoringCase: aBoolean [
	| parser |
	parser := RegexParser new.
	^ self new setSteps: (parser stepsFor: aString ignoringCase: aBoolean) groupCount: parser groupCount
]

{ #category : 'matching' }
Regex >> matches: aString [
	^ self run: aString from: 1 anchored: true toEnd: true
]

{ #category : 'matching' }
Regex >> matchesPrefix: aString [
	^ self run: aString from: 1 anchored: true toEnd: false
]

{ #category : 'matching' }
Regex >> search: aString [
	^ self run: aString from: 1 anchored: false toEnd: false
]

{ #category : 'matching' }
Regex >> subexpressionCount [
	^ groupCount
]

{ #category : 'matching' }
Regex >> subexpression: index [
	"Of the last match: the whole for 1, then each group. nil for one that took no part."
	bounds ifNil: [ ^ nil ].
	^ (bounds at: index * 2) ifNotNil: [ :end | text copyFrom: (bounds at: index * 2 - 1) to: end - 1 ]
]

{ #category : 'enumerating' }
Regex >> matchingRangesIn: aString [
	| ranges start |
	ranges := OrderedCollection new.
	start := 1.
	[ start <= (aString size + 1) and: [ self run: aString from: start anchored: false toEnd: false ] ] whileTrue: [
		ranges add: (bounds first to: bounds second - 1).
		start := bounds second max: bounds first + 1 ].
	^ ranges
]

{ #category : 'enumerating' }
Regex >> matchesIn: aString [
	^ (self matchingRangesIn: aString) collect: [ :range | aString copyFrom: range start to: range stop ]
]

{ #category : 'enumerating' }
Regex >> matchesIn: aString collect: aBlock [
	^ (self matchesIn: aString) collect: aBlock
]

{ #category : 'enumerating' }
Regex >> matchesIn: aString do: aBlock [
	(self matchesIn: aString) do: aBlock
]

{ #category : 'enumerating' }
Regex >> split: aString [
	| pieces start |
	start := 1.
	pieces := (self matchingRangesIn: aString) collect: [ :range | | piece |
		piece := aString copyFrom: start to: range start - 1.
		start := range stop + 1.
		piece ].
	^ pieces add: (aString copyFrom: start); yourself
]

{ #category : 'enumerating' }
Regex >> copy: aString translatingMatchesUsing: aBlock [
	| pieces |
	pieces := self split: aString.
	^ String streamContents: [ :out |
		self matchesIn: aString do: [ :match | out nextPutAll: pieces removeFirst; nextPutAll: (aBlock value: match) ].
		out nextPutAll: pieces first ]
]

{ #category : 'enumerating' }
Regex >> copy: aString replacingMatchesWith: replacement [
	^ self copy: aString translatingMatchesUsing: [ :match | replacement ]
]

{ #category : 'converting' }
Regex >> asRegex [
	^ self
]

{ #category : 'private' }
Regex >> setSteps: anArray groupCount: anInteger [
	steps := anArray copyWith: #( match ).
	groupCount := anInteger
]

{ #category : 'private' }
Regex >> run: aString from: start anchored: isAnchored toEnd: mustEnd [
	"A thread is the index of a step, with the bounds that it has noted. They are kept in order of preference."
	| threads |
	text := aString.
	bounds := nil.
	visited := Array new: steps size.
	threads := OrderedCollection new.
	start to: text size + 1 do: [ :index |
		(bounds isNil and: [ index = start or: [ isAnchored not ] ]) ifTrue: [
			self follow: 1 noted: (Array new: groupCount * 2) at: index into: threads ].
		(threads isEmpty and: [ isAnchored or: [ bounds notNil ] ]) ifTrue: [ ^ bounds notNil ].
		threads := self advance: threads at: index toEnd: mustEnd ].
	^ bounds notNil
]

{ #category : 'private' }
Regex >> advance: threads at: index toEnd: mustEnd [
	| next |
	next := OrderedCollection new.
	threads do: [ :thread | | step |
		step := steps at: thread key.
		step first == #match
			ifTrue: [ (mustEnd and: [ index <= text size ]) ifFalse: [ bounds := thread value. ^ next ] ]
			ifFalse: [
				(index <= text size and: [ step last value: (text at: index) ]) ifTrue: [
					self follow: thread key + 1 noted: thread value at: index + 1 into: next ] ] ].
	^ next
]

{ #category : 'private' }
Regex >> follow: pc noted: noted at: index into: threads [
	"Takes the steps that need no character."
	| step |
	(visited at: pc) == index ifTrue: [ ^ self ].
	visited at: pc put: index.
	step := steps at: pc.
	step first == #fork ifTrue: [ ^ step last do: [ :offset | self follow: pc + offset noted: noted at: index into: threads ] ].
	step first == #save ifTrue: [
		^ self follow: pc + 1 noted: (noted copy at: step last put: index; yourself) at: index into: threads ].
	step first == #assert ifFalse: [ ^ threads add: pc -> noted ].
	(step last value: text value: index) ifTrue: [ self follow: pc + 1 noted: noted at: index into: threads ]
]
