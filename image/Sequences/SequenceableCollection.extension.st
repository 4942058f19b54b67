Extension { #name : 'SequenceableCollection' }

{ #category : '*Sequences' }
SequenceableCollection >> indexOf: anObject [
	^ self indexOf: anObject startingAt: 1
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOf: anObject ifAbsent: aBlock [
	^ self indexOf: anObject startingAt: 1 ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOf: anObject startingAt: start [
	start to: self size do: [ :index | (self at: index) = anObject ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOf: anObject startingAt: start ifAbsent: aBlock [
	^ self found: (self indexOf: anObject startingAt: start) ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> identityIndexOf: anObject [
	^ self findFirst: [ :each | each == anObject ]
]

{ #category : '*Sequences' }
SequenceableCollection >> identityIndexOf: anObject ifAbsent: aBlock [
	^ self found: (self identityIndexOf: anObject) ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOfAnyOf: aCollection [
	^ self findFirst: [ :each | aCollection includes: each ]
]

{ #category : '*Sequences' }
SequenceableCollection >> lastIndexOf: anObject [
	^ self findLast: [ :each | each = anObject ]
]

{ #category : '*Sequences' }
SequenceableCollection >> lastIndexOf: anObject ifAbsent: aBlock [
	^ self found: (self lastIndexOf: anObject) ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> found: index ifAbsent: aBlock [
	^ index = 0 ifTrue: [ aBlock value ] ifFalse: [ index ]
]

{ #category : '*Sequences' }
SequenceableCollection >> findFirst: aBlock [
	^ self findFirst: aBlock startingAt: 1
]

{ #category : '*Sequences' }
SequenceableCollection >> findFirst: aBlock startingAt: start [
	start to: self size do: [ :index | (aBlock value: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Sequences' }
SequenceableCollection >> findLast: aBlock [
	self size to: 1 by: -1 do: [ :index | (aBlock value: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOfSubCollection: aCollection [
	^ self indexOfSubCollection: aCollection startingAt: 1
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOfSubCollection: aCollection startingAt: start [
	| index |
	aCollection isEmpty ifTrue: [ ^ 0 ].
	index := (start max: 1) - 1.
	[ (index := self indexOf: aCollection first startingAt: index + 1) = 0 or: [ self has: aCollection at: index ] ] whileFalse.
	^ index
]

{ #category : '*Sequences' }
SequenceableCollection >> indexOfSubCollection: aCollection startingAt: start ifAbsent: aBlock [
	^ self found: (self indexOfSubCollection: aCollection startingAt: start) ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> has: aCollection at: start [
	(start < 1 or: [ start + aCollection size - 1 > self size ]) ifTrue: [ ^ false ].
	1 to: aCollection size do: [ :index | (self at: start + index - 1) = (aCollection at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : '*Sequences' }
SequenceableCollection >> beginsWith: prefix [
	^ self has: prefix at: 1
]

{ #category : '*Sequences' }
SequenceableCollection >> endsWith: suffix [
	^ self has: suffix at: self size - suffix size + 1
]

{ #category : '*Sequences' }
SequenceableCollection >> after: anObject [
	^ self after: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : '*Sequences' }
SequenceableCollection >> after: anObject ifAbsent: aBlock [
	^ self at: (self indexOf: anObject ifAbsent: [ ^ aBlock value ]) + 1 ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> before: anObject [
	^ self before: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : '*Sequences' }
SequenceableCollection >> before: anObject ifAbsent: aBlock [
	^ self at: (self indexOf: anObject) - 1 ifAbsent: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> copyAfter: anObject [
	^ self allButFirst: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : '*Sequences' }
SequenceableCollection >> copyAfterLast: anObject [
	^ self allButFirst: (self lastIndexOf: anObject ifAbsent: [ self size ])
]

{ #category : '*Sequences' }
SequenceableCollection >> copyUpTo: anObject [
	^ self first: (self indexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : '*Sequences' }
SequenceableCollection >> copyUpThrough: anObject [
	^ self first: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : '*Sequences' }
SequenceableCollection >> copyUpToLast: anObject [
	^ self first: (self lastIndexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : '*Sequences' }
SequenceableCollection >> copyReplaceAll: old with: new [
	^ self species new: self size streamContents: [ :out |
		(self splitOnSubCollection: old) do: [ :piece | out nextPutAll: piece ] separatedBy: [ out nextPutAll: new ] ]
]

{ #category : '*Sequences' }
SequenceableCollection >> copyReplacing: old with: new [
	^ self copyReplaceAll: old with: new
]

{ #category : '*Sequences' }
SequenceableCollection >> copyReplacingAll: old with: new [
	^ self copyReplaceAll: old with: new
]

{ #category : '*Sequences' }
SequenceableCollection >> withoutPrefix: prefix [
	^ (self beginsWith: prefix) ifTrue: [ self allButFirst: prefix size ] ifFalse: [ self ]
]

{ #category : '*Sequences' }
SequenceableCollection >> withoutSuffix: suffix [
	^ (self endsWith: suffix) ifTrue: [ self allButLast: suffix size ] ifFalse: [ self ]
]

{ #category : '*Sequences' }
SequenceableCollection >> padLeftTo: size with: anObject [
	^ self copyReplaceFrom: 1 to: 0 with: (Array new: (size - self size max: 0) withAll: anObject)
]

{ #category : '*Sequences' }
SequenceableCollection >> padRightTo: size with: anObject [
	^ self , (Array new: (size - self size max: 0) withAll: anObject)
]

{ #category : '*Sequences' }
SequenceableCollection >> repeat: count [
	^ self species new: self size * count streamContents: [ :out | count timesRepeat: [ out nextPutAll: self ] ]
]

{ #category : '*Sequences' }
SequenceableCollection >> splitOn: separator [
	"The separator is a subsequence, a Regex, a block that recognizes separators, or one element."
	separator class == Regex ifTrue: [ ^ separator split: self ].
	separator isCollection ifTrue: [ ^ self splitOnSubCollection: separator ].
	separator isBlock ifFalse: [ ^ self splitOnSubCollection: { separator } ].
	^ self piecesAround: [ :start | self findFirst: separator startingAt: start ] width: 1
]

{ #category : '*Sequences' }
SequenceableCollection >> splitBy: separator [
	^ self splitOn: separator
]

{ #category : '*Sequences' }
SequenceableCollection >> split: aCollection [
	^ aCollection splitOnSubCollection: self
]

{ #category : '*Sequences' }
SequenceableCollection >> splitOnSubCollection: separator [
	^ self piecesAround: [ :start | self indexOfSubCollection: separator startingAt: start ] width: separator size
]

{ #category : '*Sequences' }
SequenceableCollection >> piecesAround: searchBlock width: width [
	| pieces start index |
	pieces := OrderedCollection new.
	start := 1.
	[ (index := searchBlock value: start) = 0 ] whileFalse: [
		pieces addLast: (self copyFrom: start to: index - 1).
		start := index + width ].
	^ pieces addLast: (self copyFrom: start to: self size); yourself
]

{ #category : '*Sequences' }
SequenceableCollection >> join: pieces [
	^ self species streamContents: [ :out |
		pieces
			do: [ :each | each isCollection ifTrue: [ out nextPutAll: each ] ifFalse: [ out nextPut: each ] ]
			separatedBy: [ out nextPutAll: self ] ]
]

{ #category : '*Sequences' }
SequenceableCollection >> groupsOf: size [
	^ (1 to: self size by: size) collect: [ :start | self copyFrom: start to: (start + size - 1 min: self size) ]
]

{ #category : '*Sequences' }
SequenceableCollection >> permutationsDo: aBlock [
	"The block gets the same collection each time, rearranged."
	(self copyWithElements: self) permuteFrom: 1 do: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> permuteFrom: start do: aBlock [
	start >= self size ifTrue: [ ^ aBlock value: self ].
	start to: self size do: [ :index |
		self swap: start with: index; permuteFrom: start + 1 do: aBlock; swap: start with: index ]
]

{ #category : '*Sequences' }
SequenceableCollection >> combinations: size atATimeDo: aBlock [
	"The block gets the same Array each time, refilled."
	self combineInto: (Array new: size) at: 1 from: 1 do: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> combineInto: chosen at: position from: start do: aBlock [
	position > chosen size ifTrue: [ ^ aBlock value: chosen ].
	start to: self size do: [ :index |
		chosen at: position put: (self at: index).
		self combineInto: chosen at: position + 1 from: index + 1 do: aBlock ]
]

{ #category : '*Sequences' }
SequenceableCollection >> copyWithoutFirst [
	^ self allButFirst
]

{ #category : '*Sequences' }
SequenceableCollection >> concatenation [
	^ self gather: [ :each | each ]
]

{ #category : '*Sequences' }
SequenceableCollection >> detectIndex: aBlock ifNone: noneBlock [
	self withIndexDo: [ :each :index | (aBlock value: each) ifTrue: [ ^ index ] ].
	^ noneBlock value
]

{ #category : '*Sequences' }
SequenceableCollection >> detectIndex: aBlock [
	^ self detectIndex: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : '*Sequences' }
SequenceableCollection >> reverseWith: aCollection do: aBlock [
	self reversed with: aCollection reversed do: aBlock
]

{ #category : '*Sequences' }
SequenceableCollection >> readStreamDo: aBlock [
	^ aBlock value: self readStream
]

{ #category : '*Sequences' }
SequenceableCollection >> groupsOf: count atATimeCollect: aBlock [
	"The block takes either a group or its elements."
	^ (count to: self size by: count) collect: [ :end | | group |
		group := self copyFrom: end - count + 1 to: end.
		aBlock numArgs = 1 ifTrue: [ aBlock value: group ] ifFalse: [ aBlock valueWithArguments: group asArray ] ]
]
