"
An unordered collection without duplicates, by =. Since nil marks a vacant slot, nil as an
element is a flag.
"
Class {
	#name : 'Set',
	#superclass : 'HashedCollection',
	#instVars : [ 'includesNil' ],
	#category : 'Collections'
}

{ #category : 'accessing' }
Set >> size [
	^ includesNil ifTrue: [ tally + 1 ] ifFalse: [ tally ]
]

{ #category : 'accessing' }
Set >> like: anObject [
	^ anObject ifNotNil: [ array at: (self scanFor: anObject) ]
]

{ #category : 'adding' }
Set >> add: anObject [
	| index |
	anObject ifNil: [
		includesNil := true.
		^ nil ].
	index := self scanFor: anObject.
	(array at: index) ifNil: [ self atNewIndex: index put: anObject ].
	^ anObject
]

{ #category : 'removing' }
Set >> remove: anObject ifAbsent: aBlock [
	(self includes: anObject) ifFalse: [ ^ aBlock value ].
	anObject ifNil: [ includesNil := false ] ifNotNil: [ self removeEntryAt: (self scanFor: anObject) ].
	^ anObject
]

{ #category : 'removing' }
Set >> removeAll [
	super removeAll.
	includesNil := false
]

{ #category : 'testing' }
Set >> includes: anObject [
	^ anObject ifNil: [ includesNil ] ifNotNil: [ (array at: (self scanFor: anObject)) ~~ nil ]
]

{ #category : 'testing' }
Set >> occurrencesOf: anObject [
	^ (self includes: anObject) ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'comparing' }
Set >> = anObject [
	^ self species == anObject species and: [ self size = anObject size and: [ self includesAll: anObject ] ]
]

{ #category : 'comparing' }
Set >> hash [
	^ self inject: self size into: [ :hash :each | hash bitXor: (self hashOfEntry: each) ]
]

{ #category : 'enumerating' }
Set >> do: aBlock [
	includesNil ifTrue: [ aBlock value: nil ].
	1 to: array size do: [ :index | (array at: index) ifNotNil: [ :each | aBlock value: each ] ]
]

{ #category : 'copying' }
Set >> withoutDuplicates [
	^ self copy
]

{ #category : 'private' }
Set >> initializeSlots: count [
	super initializeSlots: count.
	includesNil ifNil: [ includesNil := false ]
]

{ #category : 'private' }
Set >> hashOfEntry: entry [
	^ entry hash
]

{ #category : 'private' }
Set >> scanFor: anObject [
	| index size entry |
	size := array size.
	index := anObject hash \\ size + 1.
	[ (entry := array at: index) == nil or: [ entry = anObject ] ] whileFalse: [
		index := index = size ifTrue: [ 1 ] ifFalse: [ index + 1 ] ].
	^ index
]
