"
What the generated programs have in common. A program runs its `main:with:with:` for many rounds, first on calm
inputs and then on wild ones too, and folds all that it sees into a checksum. It must be plain Smalltalk that
any dialect runs, with no answer that depends on time or on a hash.
"
Class {
	#name : #FuzzProgram,
	#superclass : #Object,
	#instVars : [ 'checksum', 'seed', 'round', 'a', 'b', 'f', 'cell', 'kept', 'array', 'bytes', 'words', 'text', 'singles' ],
	#category : #Fuzz
}

Class { #name : #FuzzError, #superclass : #Error, #category : #Fuzz }

Class { #name : #FuzzQuestion, #superclass : #Notification, #category : #Fuzz }

Class { #name : #FuzzCell, #superclass : #Object, #instVars : [ 'p', 'q' ], #category : #Fuzz }

Class { #name : #FuzzCell1, #superclass : #FuzzCell, #category : #Fuzz }

Class { #name : #FuzzCell2, #superclass : #FuzzCell, #category : #Fuzz }

Class { #name : #FuzzCell3, #superclass : #FuzzCell2, #category : #Fuzz }

Class { #name : #FuzzCell4, #superclass : #FuzzCell1, #category : #Fuzz }

FuzzCell class >> p: first q: second [
	^ self basicNew p: first; q: second; yourself
]

FuzzCell >> p [
	^ p
]

FuzzCell >> q [
	^ q
]

FuzzCell >> p: anObject [
	p := anObject
]

FuzzCell >> q: anObject [
	q := anObject
]

FuzzCell >> step: aNumber [
	^ p + aNumber
]

FuzzCell1 >> step: aNumber [
	^ q := q - aNumber
]

FuzzCell2 >> step: aNumber [
	^ aNumber > p ifTrue: [ p ] ifFalse: [ aNumber ]
]

FuzzCell3 >> step: aNumber [
	^ (super step: aNumber) + 1
]

FuzzCell4 >> step: aNumber [
	^ 4
]

FuzzProgram class >> report [
	"A line for each program, by name."
	| out |
	out := WriteStream on: String new.
	(self subclasses asSortedCollection: [ :x :y | x name < y name ]) do: [ :each |
		out nextPutAll: each name; nextPutAll: ' '; print: each new run; nextPut: 10 asCharacter ].
	^ out contents
]

FuzzProgram >> run [
	| integers floats |
	checksum := 0.
	seed := 1.
	integers := self integers.
	floats := self floats.
	1 to: 4600 do: [ :each |
		round := each.
		self reset: (self pick: integers) and: (self pick: floats).
		self note: (self try: [ self main: (self pick: integers) with: (self pick: integers) with: (self pick: floats) ]).
		self note: a; note: b; note: f; note: cell.
		each \\ 8 = 0 ifTrue: [ self note: array; note: bytes; note: words; note: text; note: singles; fill ] ].
	^ checksum
]

FuzzProgram >> pick: inputs [
	"The first three inputs are calm."
	seed := seed * 75 + 74 \\ 65537.
	^ inputs at: seed // 7 \\ ((round < 3100 or: [ seed \\ 3 > 0 ]) ifTrue: [ 3 ] ifFalse: [ inputs size ]) + 1
]

FuzzProgram >> reset: anInteger and: aFloat [
	a := anInteger.
	b := round \\ 5.
	f := aFloat.
	cell := (round < 3100 ifTrue: [ FuzzCell ] ifFalse: [ self cellClass: seed ]) p: 3 q: anInteger.
	kept := [ :x | x ].
	array ifNil: [ self fill ]
]

FuzzProgram >> fill [
	array := Array new: 6.
	bytes := ByteArray new: 7.
	words := WordArray new: 6.
	singles := FloatArray new: 6.
	text := 'twenty' copy.
	1 to: 6 do: [ :index | array at: index put: index * 3 - 7 ]
]

FuzzProgram >> cellClass: anInteger [
	^ { FuzzCell. FuzzCell1. FuzzCell2. FuzzCell3. FuzzCell4 } at: anInteger \\ 5 + 1
]

FuzzProgram >> mix: anInteger [
	checksum := checksum * 31 + anInteger \\ 16777213
]

FuzzProgram >> note: anObject [
	self note: anObject depth: 2.
	^ anObject
]

FuzzProgram >> note: anObject depth: depth [
	anObject class == SmallInteger ifTrue: [ ^ self mix: anObject \\ 1000003 ].
	self mix: anObject class name size.
	anObject isInteger ifTrue: [ ^ self mix: anObject \\ 1000003 ].
	anObject isFloat ifTrue: [
		anObject = anObject ifTrue: [ self mix: (anObject basicAt: 1) \\ 1000003; mix: (anObject basicAt: 2) \\ 1000003 ].
		^ self ].
	anObject class == Character ifTrue: [ ^ self mix: anObject asciiValue ].
	depth = 0 ifTrue: [ ^ self ].
	(anObject isCollection and: [ anObject isSequenceable ]) ifTrue: [
		1 to: anObject size do: [ :index | self note: (anObject at: index) depth: depth - 1 ].
		^ self ].
	(anObject isNumber or: [ anObject class == Point or: [ anObject isKindOf: FuzzCell ] ]) ifTrue: [
		self note: (anObject instVarAt: 1) depth: depth - 1; note: (anObject instVarAt: 2) depth: depth - 1 ]
]

FuzzProgram >> try: aBlock [
	^ aBlock on: Error do: [ :error | error return: error class name size ]
]

FuzzProgram >> integer: anObject [
	^ anObject isInteger ifTrue: [ anObject ] ifFalse: [ 2 ]
]

FuzzProgram >> rootOf: aNumber [
	"Below zero, Cog's primitive fails in its interpreter and answers NaN in its machine code."
	^ [ aNumber sqrt ] on: Error do: [ :error | error return: Float nan ]
]

FuzzProgram >> twice: aBlock with: anObject [
	^ aBlock value: (aBlock value: anObject)
]

FuzzProgram >> sum: v with: w with: x with: y with: z [
	^ v - w + x - y + z
]

FuzzProgram >> ask: anObject [
	^ FuzzQuestion new signal ifNil: [ anObject ]
]

FuzzProgram >> spawn: aBlock [
	"The new process runs at once, until it waits."
	[ self note: (self try: aBlock) ] forkAt: Processor activePriority + 1
]

FuzzProgram >> peek [
	"Notes what a debugger would show of the callers."
	| context |
	context := thisContext sender.
	3 timesRepeat: [
		(context notNil and: [ context receiver == self ]) ifTrue: [
			self mix: context pc.
			1 to: context size do: [ :index | self note: (context at: index) ].
			context := context sender ] ]
]

FuzzProgram >> poke: anObject [
	"Changes the first argument of the caller."
	thisContext sender tempAt: 1 put: anObject
]

FuzzProgram >> swapLeaves [
	| methods first |
	methods := self class methodDict.
	first := methods at: #leaf:.
	methods at: #leaf: put: (methods at: #otherLeaf:).
	methods at: #otherLeaf: put: first.
	#leaf: flushCache.
	#otherLeaf: flushCache
]
