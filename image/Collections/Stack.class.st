"
A last-in, first-out collection.
"
Class {
	#name : 'Stack',
	#superclass : 'OrderedCollection',
	#category : 'Collections'
}

{ #category : 'accessing' }
Stack >> push: anObject [
	^ self addFirst: anObject
]

{ #category : 'accessing' }
Stack >> pop [
	^ self removeFirst
]

{ #category : 'accessing' }
Stack >> top [
	^ self emptyCheck; first
]
