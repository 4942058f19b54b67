"
A sort block made from a property, which can be reversed and chained:
people sorted: #age descending , #name ascending.
The comparison answers a negative number, zero or a positive number.
"
Class {
	#name : 'SortFunction',
	#superclass : 'Object',
	#instVars : [ 'comparison' ],
	#category : 'Sorting'
}

{ #category : 'instance creation' }
SortFunction class >> comparing: aBlock [
	^ self new setComparison: aBlock
]

{ #category : 'instance creation' }
SortFunction class >> property: aBlock [
	^ self comparing: [ :a :b |
		| left right |
		left := aBlock value: a.
		right := aBlock value: b.
		left = right ifTrue: [ 0 ] ifFalse: [ left < right ifTrue: [ -1 ] ifFalse: [ 1 ] ] ]
]

{ #category : 'evaluating' }
SortFunction >> collate: a with: b [
	^ comparison value: a value: b
]

{ #category : 'evaluating' }
SortFunction >> value: a value: b [
	^ (self collate: a with: b) <= 0
]

{ #category : 'combining' }
SortFunction >> , aSortFunction [
	^ self class comparing: [ :a :b |
		| order |
		order := self collate: a with: b.
		order = 0 ifTrue: [ aSortFunction collate: a with: b ] ifFalse: [ order ] ]
]

{ #category : 'combining' }
SortFunction >> reversed [
	^ self class comparing: [ :a :b | self collate: b with: a ]
]

{ #category : 'private' }
SortFunction >> setComparison: aBlock [
	comparison := aBlock
]
