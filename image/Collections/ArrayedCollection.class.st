"
A sequence of fixed size whose elements lie in the object's own indexed slots.
"
Class {
	#name : 'ArrayedCollection',
	#superclass : 'SequenceableCollection',
	#category : 'Collections'
}

{ #category : 'instance creation' }
ArrayedCollection class >> new [
	^ self new: 0
]

{ #category : 'instance creation' }
ArrayedCollection class >> new: size [
	^ self basicNew: size
]

{ #category : 'instance creation' }
ArrayedCollection class >> withAll: aCollection [
	| result index |
	result := self new: aCollection size.
	aCollection class == result class ifTrue: [
		^ result replaceFrom: 1 to: result size with: aCollection startingAt: 1 ].
	index := 0.
	aCollection do: [ :each | result at: (index := index + 1) put: each ].
	^ result
]

{ #category : 'accessing' }
ArrayedCollection >> size [
	<primitive: 62>
	^ self basicSize
]

{ #category : 'accessing' }
ArrayedCollection >> replaceFrom: start to: stop with: source startingAt: sourceStart [
	<primitive: 105>
	^ super replaceFrom: start to: stop with: source startingAt: sourceStart
]

{ #category : 'adding' }
ArrayedCollection >> add: anObject [
	^ self error: self class name , ' has a fixed size; use an OrderedCollection to add elements'
]
