"
A priority queue: first is the least element by the sort block. Adding and removeFirst take
logarithmic time. No element comes before its parent, which is at half its index.
"
Class {
	#name : 'Heap',
	#superclass : 'Collection',
	#instVars : [ 'elements', 'sortBlock' ],
	#category : 'Sorting'
}

{ #category : 'instance creation' }
Heap class >> new: capacity [
	^ self new
]

{ #category : 'instance creation' }
Heap class >> sortBlock: aBlock [
	^ self new sortBlock: aBlock; yourself
]

{ #category : 'instance creation' }
Heap class >> withAll: aCollection sortBlock: aBlock [
	^ (self sortBlock: aBlock) addAll: aCollection; yourself
]

{ #category : 'initialization' }
Heap >> initialize [
	elements := OrderedCollection new.
	sortBlock := [ :a :b | a <= b ]
]

{ #category : 'accessing' }
Heap >> size [
	^ elements size
]

{ #category : 'accessing' }
Heap >> first [
	^ self emptyCheck anyOne
]

{ #category : 'accessing' }
Heap >> sortBlock [
	^ sortBlock
]

{ #category : 'accessing' }
Heap >> sortBlock: aBlock [
	elements sort: aBlock.
	sortBlock := aBlock
]

{ #category : 'adding' }
Heap >> add: anObject [
	elements addLast: anObject.
	self siftUp: elements size.
	^ anObject
]

{ #category : 'removing' }
Heap >> removeFirst [
	^ self emptyCheck removeAt: 1
]

{ #category : 'removing' }
Heap >> remove: anObject ifAbsent: aBlock [
	^ self removeAt: (elements indexOf: anObject ifAbsent: [ ^ aBlock value ])
]

{ #category : 'removing' }
Heap >> removeAll [
	elements removeAll
]

{ #category : 'enumerating' }
Heap >> do: aBlock [
	elements do: aBlock
]

{ #category : 'enumerating' }
Heap >> collect: aBlock [
	^ elements asArray collect: aBlock
]

{ #category : 'copying' }
Heap >> copyEmpty [
	^ self species sortBlock: sortBlock
]

{ #category : 'copying' }
Heap >> postCopy [
	elements := elements copy
]

{ #category : 'private' }
Heap >> removeAt: index [
	| removed |
	elements swap: index with: elements size.
	removed := elements removeLast.
	index <= elements size ifTrue: [ self siftDown: index; siftUp: index ].
	^ removed
]

{ #category : 'private' }
Heap >> is: index before: otherIndex [
	^ sortBlock value: (elements at: index) value: (elements at: otherIndex)
]

{ #category : 'private' }
Heap >> siftUp: start [
	| index |
	index := start.
	[ index = 1 or: [ self is: index // 2 before: index ] ] whileFalse: [
		elements swap: index with: index // 2.
		index := index // 2 ]
]

{ #category : 'private' }
Heap >> siftDown: start [
	| index child |
	index := start.
	[ (child := index * 2) <= elements size ] whileTrue: [
		(child < elements size and: [ self is: child + 1 before: child ]) ifTrue: [ child := child + 1 ].
		(self is: index before: child) ifTrue: [ ^ self ].
		elements swap: index with: child.
		index := child ]
]
