"
A string that exists once for each spelling and cannot be changed.
Table is a weak hash table with linear probing: false marks a vacant slot and nil a symbol that
was collected. Tally counts the slots that are not vacant. No lock is needed: each update is
a test and a store with only primitives between them, where no process switch can happen.
"
Class {
	#name : 'Symbol',
	#superclass : 'String',
	#classVars : [ 'Table', 'Tally' ],
	#category : 'Text'
}

{ #category : 'instance creation' }
Symbol class >> intern: aString [
	| table index symbol |
	[
	table := Table.
	index := self indexOf: aString in: table.
	symbol := table at: index.
	(symbol isSymbol and: [ symbol = aString ]) ifTrue: [ ^ symbol ].
	symbol := (aString isOctetString ifTrue: [ ByteSymbol ] ifFalse: [ WideSymbol ]) basicNew: aString size.
	1 to: aString size do: [ :position | symbol basicAt: position put: (aString basicAt: position) ].
	table == Table and: [ (table at: index) == false ] ] whileFalse.
	table at: index put: symbol.
	Tally := Tally + 1.
	Tally * 4 > (table size * 3) ifTrue: [ self rebuildTable ].
	^ symbol
]

{ #category : 'instance creation' }
Symbol class >> new: size [
	^ String new: size
]

{ #category : 'instance creation' }
Symbol class >> withAll: aCollection [
	^ (String withAll: aCollection) asSymbol
]

{ #category : 'instance creation' }
Symbol class >> streamContents: aBlock [
	^ (String streamContents: aBlock) asSymbol
]

{ #category : 'symbol table' }
Symbol class >> lookup: aString [
	"The symbol of this spelling if there is one, or nil."
	| table symbol |
	table := Table.
	symbol := table at: (self indexOf: aString in: table).
	^ (symbol isSymbol and: [ symbol = aString ]) ifTrue: [ symbol ]
]

{ #category : 'symbol table' }
Symbol class >> findInterned: aString [
	^ self lookup: aString
]

{ #category : 'symbol table' }
Symbol class >> allSymbols [
	^ Table asArray select: [ :each | each isSymbol ]
]

{ #category : 'private' }
Symbol class >> indexOf: aString in: table [
	| index entry |
	index := aString hash \\ table size + 1.
	[ (entry := table at: index) == false or: [ entry ~~ nil and: [ entry = aString ] ] ]
		whileFalse: [ index := index \\ table size + 1 ].
	^ index
]

{ #category : 'private' }
Symbol class >> rebuildTable [
	"Starts again if another process has added a symbol meanwhile."
	| old tally symbols count table |
	[
	old := Table.
	tally := Tally.
	symbols := self allSymbols.
	count := symbols size.
	table := WeakArray new: (HashedCollection slotsFor: count * 2) withAll: false.
	symbols do: [ :each | table at: (self indexOf: each in: table) put: each ].
	old == Table and: [ tally = Tally ] ] whileFalse.
	Table := table.
	Tally := count
]

{ #category : 'accessing' }
Symbol >> at: index put: anObject [
	^ self errorCannotChange
]

{ #category : 'accessing' }
Symbol >> replaceFrom: start to: stop with: source startingAt: sourceStart [
	^ self errorCannotChange
]

{ #category : 'comparing' }
Symbol >> = anObject [
	^ self == anObject or: [ anObject isSymbol not and: [ super = anObject ] ]
]

{ #category : 'evaluating' }
Symbol >> value: anObject [
	^ anObject perform: self
]

{ #category : 'evaluating' }
Symbol >> value: anObject value: argument [
	^ anObject perform: self with: argument
]

{ #category : 'evaluating' }
Symbol >> cull: anObject [
	^ anObject perform: self
]

{ #category : 'evaluating' }
Symbol >> cull: anObject cull: ignored [
	^ anObject perform: self
]

{ #category : 'testing' }
Symbol >> isSymbol [
	^ true
]

{ #category : 'testing' }
Symbol >> isUnary [
	^ self numArgs = 0
]

{ #category : 'testing' }
Symbol >> isBinary [
	^ self numArgs = 1 and: [ self last ~~ $: ]
]

{ #category : 'testing' }
Symbol >> isInfix [
	^ self isBinary
]

{ #category : 'testing' }
Symbol >> isKeyword [
	^ self numArgs > 0 and: [ self last == $: ]
]

{ #category : 'testing' }
Symbol >> precedence [
	^ self isKeyword ifTrue: [ 3 ] ifFalse: [ self numArgs + 1 ]
]

{ #category : 'converting' }
Symbol >> asString [
	^ self copyFrom: 1 to: self size
]

{ #category : 'converting' }
Symbol >> asSymbol [
	^ self
]

{ #category : 'converting' }
Symbol >> asMutator [
	^ (self , ':') asSymbol
]

{ #category : 'converting' }
Symbol >> capitalized [
	^ super capitalized asSymbol
]

{ #category : 'converting' }
Symbol >> uncapitalized [
	^ super uncapitalized asSymbol
]

{ #category : 'copying' }
Symbol >> copy [
	^ self
]

{ #category : 'copying' }
Symbol >> shallowCopy [
	^ self
]

{ #category : 'copying' }
Symbol >> deepCopy [
	^ self
]

{ #category : 'printing' }
Symbol >> printOn: aStream [
	aStream nextPut: $#.
	self numArgs < 0 ifTrue: [ super printOn: aStream ] ifFalse: [ aStream nextPutAll: self ]
]

{ #category : 'private' }
Symbol >> errorCannotChange [
	^ self error: 'A Symbol cannot be changed'
]
