"
A lock that the process that holds it may take again. My elements are the waiting processes.
"
Class {
	#name : #Mutex,
	#superclass : #LinkedList,
	#instVars : [
		'owner'
	],
	#category : #Processes
}

{ #category : #accessing }
Mutex >> owner [
	^ owner
]

{ #category : #accessing }
Mutex >> isOwned [
	^ owner notNil
]

{ #category : #'mutual exclusion' }
Mutex >> critical: aBlock [
	"A process that is unwound while it waits does not own me, and so does not exit."
	owner == Processor activeProcess ifTrue: [ ^ aBlock value ].
	^ [ self enter. aBlock value ] ensure: [ owner == Processor activeProcess ifTrue: [ self exit ] ]
]

{ #category : #'mutual exclusion' }
Mutex >> critical: aBlock ifLocked: lockedBlock [
	| held |
	^ [ (held := self tryEnter) ifNil: [ lockedBlock value ] ifNotNil: [ aBlock value ] ]
		ensure: [ held == false ifTrue: [ self exit ] ]
]

{ #category : #comparing }
Mutex >> = anObject [
	^ self == anObject
]

{ #category : #comparing }
Mutex >> hash [
	^ self scaledIdentityHash
]

{ #category : #printing }
Mutex >> printOn: aStream [
	aStream nextPutAll: 'a Mutex'
]

{ #category : #private }
Mutex >> enter [
	"Wait until I am free and take me. Answer whether the active process held me already."
	<primitive: 186>
	^ self primitiveFailed
]

{ #category : #private }
Mutex >> tryEnter [
	"Like enter, but answer nil rather than wait."
	<primitive: 187>
	^ self primitiveFailed
]

{ #category : #private }
Mutex >> exit [
	<primitive: 185>
	^ self primitiveFailed
]

{ #category : #private }
Mutex >> admit: aProcess [
	owner ifNotNil: [ ^ false ].
	owner := aProcess.
	^ true
]
