"
An unordered collection that counts how often each element was added.
"
Class {
	#name : 'Bag',
	#superclass : 'Collection',
	#instVars : [ 'counts' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
Bag class >> new: capacity [
	^ self new
]

{ #category : 'initialization' }
Bag >> initialize [
	counts := Dictionary new
]

{ #category : 'accessing' }
Bag >> size [
	^ counts sum
]

{ #category : 'accessing' }
Bag >> occurrencesOf: anObject [
	^ counts at: anObject ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
Bag >> valuesAndCounts [
	^ counts
]

{ #category : 'accessing' }
Bag >> sortedCounts [
	^ (counts associations collect: [ :each | each value -> each key ]) sort: [ :a :b | a key >= b key ]
]

{ #category : 'accessing' }
Bag >> sortedElements [
	^ counts copy associations sort
]

{ #category : 'adding' }
Bag >> add: anObject [
	^ self add: anObject withOccurrences: 1
]

{ #category : 'adding' }
Bag >> add: anObject withOccurrences: count [
	count > 0 ifTrue: [ counts at: anObject put: (self occurrencesOf: anObject) + count ].
	^ anObject
]

{ #category : 'removing' }
Bag >> remove: anObject ifAbsent: aBlock [
	| count |
	count := counts at: anObject ifAbsent: [ ^ aBlock value ].
	count = 1 ifTrue: [ counts removeKey: anObject ] ifFalse: [ counts at: anObject put: count - 1 ].
	^ anObject
]

{ #category : 'removing' }
Bag >> removeAll [
	counts removeAll
]

{ #category : 'testing' }
Bag >> isEmpty [
	^ counts isEmpty
]

{ #category : 'testing' }
Bag >> includes: anObject [
	^ counts includesKey: anObject
]

{ #category : 'comparing' }
Bag >> = anObject [
	^ self species == anObject species and: [ counts = anObject valuesAndCounts ]
]

{ #category : 'comparing' }
Bag >> hash [
	^ counts hash
]

{ #category : 'enumerating' }
Bag >> do: aBlock [
	counts keysAndValuesDo: [ :element :count | 1 to: count do: [ :each | aBlock value: element ] ]
]

{ #category : 'enumerating' }
Bag >> doWithOccurrences: aBlock [
	counts keysAndValuesDo: aBlock
]

{ #category : 'copying' }
Bag >> postCopy [
	counts := counts copy
]

{ #category : 'private' }
Bag >> rehash [
	counts rehash
]
