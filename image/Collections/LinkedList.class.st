"
A singly linked chain. Links are threaded as they are, and other objects get a ValueLink.
The VM knows this layout, since processes wait in such lists.
Indexing walks the chain, so whole-list operations go through an Array.
"
Class {
	#name : 'LinkedList',
	#superclass : 'SequenceableCollection',
	#instVars : [ 'firstLink', 'lastLink' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
LinkedList class >> new: capacity [
	^ self new
]

{ #category : 'instance creation' }
LinkedList class >> ofSize: size [
	^ self new add: nil withOccurrences: size; yourself
]

{ #category : 'accessing' }
LinkedList >> firstLink [
	^ firstLink
]

{ #category : 'accessing' }
LinkedList >> lastLink [
	^ lastLink
]

{ #category : 'accessing' }
LinkedList >> first [
	^ firstLink ifNil: [ self errorEmptyCollection ] ifNotNil: [ firstLink linkedElement ]
]

{ #category : 'accessing' }
LinkedList >> last [
	^ lastLink ifNil: [ self errorEmptyCollection ] ifNotNil: [ lastLink linkedElement ]
]

{ #category : 'accessing' }
LinkedList >> at: index [
	^ (self linkAt: index) linkedElement
]

{ #category : 'accessing' }
LinkedList >> at: index put: anObject [
	(self linkAt: index) value: anObject.
	^ anObject
]

{ #category : 'accessing' }
LinkedList >> linkAt: index [
	| count |
	count := 0.
	self linksDo: [ :link | (count := count + 1) = index ifTrue: [ ^ link ] ].
	^ self errorSubscriptBounds: index
]

{ #category : 'accessing' }
LinkedList >> indexOf: anObject startingAt: start [
	^ self asArray indexOf: anObject startingAt: start
]

{ #category : 'accessing' }
LinkedList >> size [
	| count |
	count := 0.
	self linksDo: [ :link | count := count + 1 ].
	^ count
]

{ #category : 'testing' }
LinkedList >> isEmpty [
	^ firstLink == nil
]

{ #category : 'adding' }
LinkedList >> add: anObject [
	^ self addLast: anObject
]

{ #category : 'adding' }
LinkedList >> addFirst: anObject [
	| link |
	link := anObject asLink.
	link nextLink: firstLink.
	firstLink ifNil: [ lastLink := link ].
	firstLink := link.
	^ anObject
]

{ #category : 'adding' }
LinkedList >> addLast: anObject [
	| link |
	link := anObject asLink.
	link nextLink: nil.
	firstLink ifNil: [ firstLink := link ] ifNotNil: [ lastLink nextLink: link ].
	lastLink := link.
	^ anObject
]

{ #category : 'removing' }
LinkedList >> removeFirst [
	^ firstLink ifNil: [ self errorEmptyCollection ] ifNotNil: [ self unlink: firstLink after: nil ]
]

{ #category : 'removing' }
LinkedList >> removeLast [
	^ lastLink ifNil: [ self errorEmptyCollection ] ifNotNil: [ self remove: lastLink ]
]

{ #category : 'removing' }
LinkedList >> remove: anObject ifAbsent: aBlock [
	| previous link |
	link := firstLink.
	[ link == nil ] whileFalse: [
		(link == anObject or: [ link linkedElement = anObject ]) ifTrue: [ ^ self unlink: link after: previous ].
		previous := link.
		link := link nextLink ].
	^ aBlock value
]

{ #category : 'removing' }
LinkedList >> removeAll [
	firstLink := lastLink := nil
]

{ #category : 'enumerating' }
LinkedList >> linksDo: aBlock [
	| link next |
	link := firstLink.
	[ link == nil ] whileFalse: [
		next := link nextLink.
		aBlock value: link.
		link := next ]
]

{ #category : 'enumerating' }
LinkedList >> do: aBlock [
	self linksDo: [ :link | aBlock value: link linkedElement ]
]

{ #category : 'enumerating' }
LinkedList >> collect: aBlock [
	^ self copyWithElements: (self asArray collect: aBlock)
]

{ #category : 'enumerating' }
LinkedList >> select: aBlock [
	^ self copyWithElements: (self asArray select: aBlock)
]

{ #category : 'enumerating' }
LinkedList >> withIndexDo: aBlock [
	self asArray withIndexDo: aBlock
]

{ #category : 'enumerating' }
LinkedList >> reverseDo: aBlock [
	self asArray reverseDo: aBlock
]

{ #category : 'copying' }
LinkedList >> postCopy [
	| link |
	link := firstLink.
	self removeAll.
	[ link == nil ] whileFalse: [
		self addLast: link shallowCopy.
		link := link nextLink ]
]

{ #category : 'copying' }
LinkedList >> , aCollection [
	^ self copyWithElements: self asArray , aCollection asArray
]

{ #category : 'copying' }
LinkedList >> copyFrom: start to: stop [
	^ self copyWithElements: (self asArray copyFrom: start to: stop)
]

{ #category : 'copying' }
LinkedList >> reversed [
	^ self copyWithElements: self asArray reversed
]

{ #category : 'private' }
LinkedList >> copyWithElements: aCollection [
	"A Link can be threaded on one list only, so the copy refers to its elements."
	^ aCollection collect: [ :each | ValueLink value: each ] into: self species new
]

{ #category : 'private' }
LinkedList >> unlink: link after: previous [
	previous ifNil: [ firstLink := link nextLink ] ifNotNil: [ previous nextLink: link nextLink ].
	link == lastLink ifTrue: [ lastLink := previous ].
	link nextLink: nil.
	^ link linkedElement
]

{ #category : 'comparing' }
LinkedList >> hasEqualElements: aCollection [
	^ self asArray hasEqualElements: aCollection asArray
]

{ #category : 'comparing' }
LinkedList >> hash [
	^ self asArray hash
]
