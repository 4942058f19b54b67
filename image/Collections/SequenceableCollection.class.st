"
A collection whose elements are numbered from 1. A subclass supplies size, at: and at:put:.
Searching, splitting and sorting are extensions in the packages Sequences and Sorting.
"
Class {
	#name : 'SequenceableCollection',
	#superclass : 'Collection',
	#category : 'Collections'
}

{ #category : 'instance creation' }
SequenceableCollection class >> ofSize: size [
	"An instance whose indexes from 1 to size can be stored into."
	^ self new: size
]

{ #category : 'instance creation' }
SequenceableCollection class >> new: size withAll: anObject [
	^ (self ofSize: size) atAllPut: anObject; yourself
]

{ #category : 'instance creation' }
SequenceableCollection class >> new: size streamContents: aBlock [
	| stream |
	stream := WriteStream on: (self ofSize: size).
	aBlock value: stream.
	^ stream contents
]

{ #category : 'instance creation' }
SequenceableCollection class >> streamContents: aBlock [
	^ self new: 32 streamContents: aBlock
]

{ #category : 'accessing' }
SequenceableCollection >> at: index ifAbsent: aBlock [
	^ (index between: 1 and: self size) ifTrue: [ self at: index ] ifFalse: [ aBlock value ]
]

{ #category : 'accessing' }
SequenceableCollection >> at: index incrementBy: aNumber [
	^ self at: index put: (self at: index) + aNumber
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes [
	^ self copyWithElements: (indexes asArray collect: [ :index | self at: index ])
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes put: anObject [
	indexes do: [ :index | self at: index put: anObject ].
	^ anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes putAll: values [
	indexes with: values do: [ :index :value | self at: index put: value ].
	^ values
]

{ #category : 'accessing' }
SequenceableCollection >> atAllPut: anObject [
	self from: 1 to: self size put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index [
	^ self at: self size + 1 - index
]

{ #category : 'accessing' }
SequenceableCollection >> atPin: index [
	^ self at: ((index min: self size) max: 1)
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index [
	^ self at: index - 1 \\ self size + 1
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index put: anObject [
	^ self at: index - 1 \\ self size + 1 put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> from: start to: stop put: anObject [
	start to: stop do: [ :index | self at: index put: anObject ].
	^ anObject
]

{ #category : 'accessing' }
SequenceableCollection >> first [
	^ self at: 1
]

{ #category : 'accessing' }
SequenceableCollection >> second [
	^ self at: 2
]

{ #category : 'accessing' }
SequenceableCollection >> third [
	^ self at: 3
]

{ #category : 'accessing' }
SequenceableCollection >> fourth [
	^ self at: 4
]

{ #category : 'accessing' }
SequenceableCollection >> fifth [
	^ self at: 5
]

{ #category : 'accessing' }
SequenceableCollection >> sixth [
	^ self at: 6
]

{ #category : 'accessing' }
SequenceableCollection >> middle [
	^ self at: self size // 2 + 1
]

{ #category : 'accessing' }
SequenceableCollection >> last [
	^ self at: self size
]

{ #category : 'accessing' }
SequenceableCollection >> first: count [
	^ self copyFrom: 1 to: count
]

{ #category : 'accessing' }
SequenceableCollection >> last: count [
	^ self copyFrom: self size - count + 1 to: self size
]

{ #category : 'accessing' }
SequenceableCollection >> allButFirst [
	^ self allButFirst: 1
]

{ #category : 'accessing' }
SequenceableCollection >> allButFirst: count [
	^ self copyFrom: count + 1 to: self size
]

{ #category : 'accessing' }
SequenceableCollection >> allButLast [
	^ self allButLast: 1
]

{ #category : 'accessing' }
SequenceableCollection >> allButLast: count [
	^ self copyFrom: 1 to: self size - count
]

{ #category : 'accessing' }
SequenceableCollection >> keys [
	^ (1 to: self size) asArray
]

{ #category : 'accessing' }
SequenceableCollection >> swap: index with: otherIndex [
	| element |
	element := self at: index.
	self at: index put: (self at: otherIndex).
	self at: otherIndex put: element
]

{ #category : 'accessing' }
SequenceableCollection >> replaceAll: old with: new [
	self replace: [ :each | each = old ifTrue: [ new ] ifFalse: [ each ] ]
]

{ #category : 'accessing' }
SequenceableCollection >> replace: aBlock [
	1 to: self size do: [ :index | self at: index put: (aBlock value: (self at: index)) ]
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: start to: stop with: aCollection [
	stop - start + 1 = aCollection size ifFalse: [ ^ self errorSizeMismatch ].
	^ self replaceFrom: start to: stop with: aCollection startingAt: 1
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: start to: stop with: source startingAt: sourceStart [
	| offset |
	offset := sourceStart - start.
	start to: stop do: [ :index | self at: index put: (source at: index + offset) ]
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: start to: stop withObject: anObject [
	self from: start to: stop put: anObject
]

{ #category : 'removing' }
SequenceableCollection >> remove: anObject ifAbsent: aBlock [
	^ self shouldNotImplement
]

{ #category : 'comparing' }
SequenceableCollection >> = anObject [
	^ self == anObject or: [ self species == anObject species and: [ self hasEqualElements: anObject ] ]
]

{ #category : 'comparing' }
SequenceableCollection >> hasEqualElements: aCollection [
	self size = aCollection size ifFalse: [ ^ false ].
	1 to: self size do: [ :index | (self at: index) = (aCollection at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'comparing' }
SequenceableCollection >> hash [
	| hash |
	hash := self size.
	1 to: self size do: [ :index | hash := (hash + (self at: index) hash) hashMultiply ].
	^ hash
]

{ #category : 'testing' }
SequenceableCollection >> isSequenceable [
	^ true
]

{ #category : 'testing' }
SequenceableCollection >> includes: anObject [
	^ (self indexOf: anObject startingAt: 1) > 0
]

{ #category : 'enumerating' }
SequenceableCollection >> do: aBlock [
	1 to: self size do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexDo: aBlock [
	1 to: self size do: [ :index | aBlock value: (self at: index) value: index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> keysAndValuesDo: aBlock [
	self from: 1 to: self size keysAndValuesDo: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> keysDo: aBlock [
	1 to: self size do: [ :index | aBlock value: index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseDo: aBlock [
	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseWithIndexDo: aBlock [
	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) value: index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> from: start to: stop do: aBlock [
	start to: stop do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> from: start to: stop keysAndValuesDo: aBlock [
	start to: stop do: [ :index | aBlock value: index value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> allButFirstDo: aBlock [
	self from: 2 to: self size do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> allButLastDo: aBlock [
	self from: 1 to: self size - 1 do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> collect: aBlock [
	| result |
	result := self collectSpecies ofSize: self size.
	1 to: self size do: [ :index | result at: index put: (aBlock value: (self at: index)) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexCollect: aBlock [
	| index |
	index := 0.
	^ self collect: [ :each | aBlock value: each value: (index := index + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> collectWithIndex: aBlock [
	^ self withIndexCollect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> select: aBlock [
	| result count |
	result := self species ofSize: self size.
	count := 0.
	1 to: self size do: [ :index |
		| element |
		element := self at: index.
		(aBlock value: element) ifTrue: [ result at: (count := count + 1) put: element ] ].
	^ result copyFrom: 1 to: count
]

{ #category : 'enumerating' }
SequenceableCollection >> with: aCollection do: aBlock [
	self size = aCollection size ifFalse: [ ^ self errorSizeMismatch ].
	1 to: self size do: [ :index | aBlock value: (self at: index) value: (aCollection at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> with: aCollection collect: aBlock [
	self size = aCollection size ifFalse: [ ^ self errorSizeMismatch ].
	^ self withIndexCollect: [ :each :index | aBlock value: each value: (aCollection at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> pairsDo: aBlock [
	2 to: self size by: 2 do: [ :index | aBlock value: (self at: index - 1) value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> pairsCollect: aBlock [
	^ (2 to: self size by: 2) collect: [ :index | aBlock value: (self at: index - 1) value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsDo: aBlock [
	2 to: self size do: [ :index | aBlock value: (self at: index - 1) value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsCollect: aBlock [
	^ self allButLast with: self allButFirst collect: aBlock
]

{ #category : 'copying' }
SequenceableCollection >> , aCollection [
	| size total |
	aCollection isSequenceable ifFalse: [ ^ self , aCollection asArray ].
	size := self size.
	total := size + aCollection size.
	^ ((self speciesToHold: aCollection) ofSize: total)
		replaceFrom: 1 to: size with: self startingAt: 1;
		replaceFrom: size + 1 to: total with: aCollection startingAt: 1
]

{ #category : 'copying' }
SequenceableCollection >> copyFrom: start to: stop [
	| size |
	size := stop - start + 1 max: 0.
	^ (self species ofSize: size) replaceFrom: 1 to: size with: self startingAt: start
]

{ #category : 'copying' }
SequenceableCollection >> copyFrom: start [
	^ self copyFrom: start to: self size
]

{ #category : 'copying' }
SequenceableCollection >> copyEmpty [
	^ self species ofSize: 0
]

{ #category : 'copying' }
SequenceableCollection >> copyWith: anObject [
	^ self , { anObject }
]

{ #category : 'copying' }
SequenceableCollection >> copyWithFirst: anObject [
	^ self copyReplaceFrom: 1 to: 0 with: { anObject }
]

{ #category : 'copying' }
SequenceableCollection >> copyWithoutIndex: index [
	^ self copyReplaceFrom: index to: index with: #(  )
]

{ #category : 'copying' }
SequenceableCollection >> copyReplaceFrom: start to: stop with: aCollection [
	"With stop = start - 1 this inserts before start."
	| end size |
	end := start - 1 + aCollection size.
	size := end + self size - stop.
	^ ((self speciesToHold: aCollection) ofSize: size)
		replaceFrom: 1 to: start - 1 with: self startingAt: 1;
		replaceFrom: start to: end with: aCollection startingAt: 1;
		replaceFrom: end + 1 to: size with: self startingAt: stop + 1
]

{ #category : 'copying' }
SequenceableCollection >> copyReplaceFrom: start to: stop withObject: anObject [
	^ self
		copyReplaceFrom: start
		to: (stop min: self size)
		with: (Array new: (stop - start + 1 max: 1) withAll: anObject)
]

{ #category : 'copying' }
SequenceableCollection >> copyReplacing: old withObject: new [
	^ self collect: [ :each | each = old ifTrue: [ new ] ifFalse: [ each ] ]
]

{ #category : 'copying' }
SequenceableCollection >> grownBy: count [
	^ (self species ofSize: self size + count) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'copying' }
SequenceableCollection >> reversed [
	| size result |
	size := self size.
	result := self species ofSize: size.
	1 to: size do: [ :index | result at: index put: (self at: size + 1 - index) ].
	^ result
]

{ #category : 'copying' }
SequenceableCollection >> reverse [
	^ self reversed
]

{ #category : 'copying' }
SequenceableCollection >> reverseInPlace [
	1 to: self size // 2 do: [ :index | self swap: index with: self size + 1 - index ]
]

{ #category : 'converting' }
SequenceableCollection >> readStream [
	^ ReadStream on: self
]

{ #category : 'converting' }
SequenceableCollection >> writeStream [
	^ WriteStream on: self
]

{ #category : 'private' }
SequenceableCollection >> collectSpecies [
	^ self species
]

{ #category : 'private' }
SequenceableCollection >> speciesToHold: aCollection [
	^ self species
]

{ #category : 'private' }
SequenceableCollection >> copyWithElements: aCollection [
	^ self species withAll: aCollection
]

{ #category : 'private' }
SequenceableCollection >> errorSizeMismatch [
	^ SizeMismatch new signal: 'The collections differ in size'
]
