"
The Link that a LinkedList makes to hold an object that is not a Link.
"
Class {
	#name : 'ValueLink',
	#superclass : 'Link',
	#instVars : [ 'value' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
ValueLink class >> value: anObject [
	^ self new value: anObject
]

{ #category : 'accessing' }
ValueLink >> value [
	^ value
]

{ #category : 'accessing' }
ValueLink >> value: anObject [
	value := anObject
]

{ #category : 'converting' }
ValueLink >> linkedElement [
	^ value
]
