"
An OrderedCollection that keeps itself in order. The sort block says whether its first argument
may come before its second; without one, <= does.
"
Class {
	#name : 'SortedCollection',
	#superclass : 'OrderedCollection',
	#instVars : [ 'sortBlock' ],
	#category : 'Sorting'
}

{ #category : 'instance creation' }
SortedCollection class >> sortBlock: aBlock [
	^ self new sortBlock: aBlock; yourself
]

{ #category : 'instance creation' }
SortedCollection class >> sortUsing: aBlock [
	^ self sortBlock: aBlock
]

{ #category : 'instance creation' }
SortedCollection class >> ofSize: size [
	"What is filled by index cannot stay sorted."
	^ OrderedCollection ofSize: size
]

{ #category : 'accessing' }
SortedCollection >> sortBlock [
	^ sortBlock ifNil: [ [ :a :b | a <= b ] ]
]

{ #category : 'accessing' }
SortedCollection >> sortBlock: aBlock [
	sortBlock := aBlock.
	self reSort
]

{ #category : 'accessing' }
SortedCollection >> at: index put: anObject [
	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> add: anObject [
	^ self insert: anObject at: (self indexForInserting: anObject)
]

{ #category : 'adding' }
SortedCollection >> addAll: aCollection [
	| elements |
	aCollection size <= (self size // 4) ifTrue: [ ^ super addAll: aCollection ].
	elements := (self asArray , aCollection) sort: sortBlock.
	self setArray: elements size: elements size.
	^ aCollection
]

{ #category : 'adding' }
SortedCollection >> add: anObject beforeIndex: index [
	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> addFirst: anObject [
	^ self shouldNotImplement
]

{ #category : 'adding' }
SortedCollection >> addLast: anObject [
	^ self shouldNotImplement
]

{ #category : 'copying' }
SortedCollection >> , aCollection [
	^ self copy addAll: aCollection; yourself
]

{ #category : 'copying' }
SortedCollection >> copyEmpty [
	^ self species sortBlock: sortBlock
]

{ #category : 'sorting' }
SortedCollection >> reSort [
	super sort: sortBlock
]

{ #category : 'sorting' }
SortedCollection >> sort: aBlock [
	self sortBlock: aBlock
]

{ #category : 'private' }
SortedCollection >> append: anObject [
	^ super addLast: anObject
]

{ #category : 'private' }
SortedCollection >> copyWithElements: aCollection [
	^ OrderedCollection withAll: aCollection
]

{ #category : 'private' }
SortedCollection >> indexForInserting: anObject [
	| low high middle |
	low := firstIndex.
	high := lastIndex.
	[ low <= high ] whileTrue: [
		middle := low + high bitShift: -1.
		(sortBlock ifNil: [ (array at: middle) <= anObject ] ifNotNil: [ sortBlock value: (array at: middle) value: anObject ])
			ifTrue: [ low := middle + 1 ]
			ifFalse: [ high := middle - 1 ] ].
	^ low - firstIndex + 1
]
