"
A first-in, first-out queue between processes. next waits until there is something to take.
"
Class {
	#name : #SharedQueue,
	#superclass : #Object,
	#instVars : [
		'items',
		'monitor'
	],
	#category : #Processes
}

{ #category : #'instance creation' }
SharedQueue class >> new: capacity [
	^ self new
]

{ #category : #initialization }
SharedQueue >> initialize [
	items := OrderedCollection new.
	monitor := Monitor new
]

{ #category : #accessing }
SharedQueue >> next [
	^ monitor critical: [ monitor waitWhile: [ items isEmpty ]. items removeFirst ]
]

{ #category : #accessing }
SharedQueue >> nextOrNil [
	^ monitor critical: [ items isEmpty ifFalse: [ items removeFirst ] ]
]

{ #category : #accessing }
SharedQueue >> nextPut: anObject [
	monitor critical: [ items addLast: anObject. monitor signal ].
	^ anObject
]

{ #category : #accessing }
SharedQueue >> nextPutAll: aCollection [
	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : #accessing }
SharedQueue >> peek [
	"The next item, or nil if there is none."
	^ monitor critical: [ items isEmpty ifFalse: [ items first ] ]
]

{ #category : #accessing }
SharedQueue >> removeAll [
	monitor critical: [ items := OrderedCollection new ]
]

{ #category : #accessing }
SharedQueue >> size [
	^ monitor critical: [ items size ]
]

{ #category : #testing }
SharedQueue >> isEmpty [
	^ self size = 0
]

{ #category : #testing }
SharedQueue >> notEmpty [
	^ self size > 0
]
