"
A subclass of mine is a variable that has a value in one process for as long as a block runs.
"
Class {
	#name : #DynamicVariable,
	#superclass : #ProcessLocalVariable,
	#category : #Processes
}

{ #category : #accessing }
DynamicVariable class >> value: anObject [
	^ self shouldNotImplement
]

{ #category : #accessing }
DynamicVariable class >> value: anObject during: aBlock [
	| previous |
	previous := self value.
	^ [ super value: anObject. aBlock value ] ensure: [ super value: previous ]
]
