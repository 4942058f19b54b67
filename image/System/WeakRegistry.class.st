"
I send finalize to an executor once the object that it was registered for is no longer in use.
The executor may be the object itself, or refer to it.
"
Class {
	#name : #WeakRegistry,
	#superclass : #Object,
	#instVars : [
		'ephemerons',
		'lock'
	],
	#classVars : [
		'Default'
	],
	#category : #System
}

{ #category : #accessing }
WeakRegistry class >> default [
	^ Default ifNil: [ Default := self new ]
]

{ #category : #initialization }
WeakRegistry >> initialize [
	ephemerons := IdentitySet new.
	lock := Mutex new
]

{ #category : #accessing }
WeakRegistry >> add: anObject [
	^ self add: anObject executor: anObject
]

{ #category : #accessing }
WeakRegistry >> add: anObject executor: anExecutor [
	| ephemeron |
	ephemeron := (Ephemeron key: anObject value: anExecutor) container: self; yourself.
	lock critical: [ ephemerons add: ephemeron ].
	^ anObject
]

{ #category : #accessing }
WeakRegistry >> remove: anObject ifAbsent: aBlock [
	| found |
	found := lock critical: [ ephemerons removeAll: (ephemerons asArray select: [ :each | each key == anObject ]) ].
	^ found isEmpty ifTrue: [ aBlock value ] ifFalse: [ anObject ]
]

{ #category : #accessing }
WeakRegistry >> keys [
	^ lock critical: [ ephemerons asArray collect: [ :each | each key ] ]
]

{ #category : #accessing }
WeakRegistry >> size [
	^ ephemerons size
]

{ #category : #accessing }
WeakRegistry >> isEmpty [
	^ self size = 0
]

{ #category : #finalization }
WeakRegistry >> mournEphemeron: anEphemeron [
	(lock critical: [ ephemerons remove: anEphemeron ifAbsent: [ nil ] ]) ifNotNil: [ anEphemeron value finalize ]
]
