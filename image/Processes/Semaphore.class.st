"
A counting semaphore: wait blocks until there is a signal to consume. My elements are the
waiting processes, which are woken in the order in which they came.
"
Class {
	#name : #Semaphore,
	#superclass : #LinkedList,
	#instVars : [
		'excessSignals'
	],
	#category : #Processes
}

{ #category : #'instance creation' }
Semaphore class >> new [
	^ self basicNew initSignals
]

{ #category : #'instance creation' }
Semaphore class >> forMutualExclusion [
	^ self new signal; yourself
]

{ #category : #accessing }
Semaphore >> excessSignals [
	^ excessSignals
]

{ #category : #accessing }
Semaphore >> initSignals [
	excessSignals := 0
]

{ #category : #accessing }
Semaphore >> isSignaled [
	^ excessSignals > 0
]

{ #category : #communicating }
Semaphore >> signal [
	<primitive: 85>
	^ self primitiveFailed
]

{ #category : #communicating }
Semaphore >> wait [
	<primitive: 86>
	^ self primitiveFailed
]

{ #category : #communicating }
Semaphore >> signalAll [
	"Wake the processes that are waiting now."
	[ self size timesRepeat: [ self signal ] ] valueUnpreemptively
]

{ #category : #communicating }
Semaphore >> consumeSignal [
	"Take a signal if there is one, and answer whether there was."
	excessSignals > 0 ifFalse: [ ^ false ].
	excessSignals := excessSignals - 1.
	^ true
]

{ #category : #communicating }
Semaphore >> critical: aBlock [
	"Process>>abandonWait relies on the wait standing directly in the protected block."
	| requested |
	^ [ requested := true. self wait. aBlock value ] ensure: [ requested ifNotNil: [ self signal ] ]
]

{ #category : #communicating }
Semaphore >> critical: aBlock ifLocked: lockedBlock [
	| held |
	^ [ (held := self consumeSignal) ifTrue: [ aBlock value ] ifFalse: [ lockedBlock value ] ]
		ensure: [ held == true ifTrue: [ self signal ] ]
]

{ #category : #communicating }
Semaphore >> waitTimeout: aDuration [
	"Answer true if the time ran out before a signal came."
	^ self waitTimeoutMicroseconds: aDuration asMicroseconds
]

{ #category : #communicating }
Semaphore >> waitTimeoutMSecs: milliseconds [
	^ self waitTimeoutMicroseconds: milliseconds * 1000
]

{ #category : #communicating }
Semaphore >> waitTimeoutSeconds: seconds [
	^ self waitTimeoutMicroseconds: seconds * 1000000
]

{ #category : #communicating }
Semaphore >> waitTimeoutMicroseconds: microseconds [
	| process timedOut alarm |
	self consumeSignal ifTrue: [ ^ false ].
	process := Processor activeProcess.
	timedOut := false.
	"The alarm may ring while the process is not in the wait; it then tries again."
	alarm := Alarm after: microseconds do: [ (timedOut := process stopWaitingOn: self) ifFalse: [ alarm snooze ] ].
	[ alarm schedule. self wait ] ensure: [ alarm cancel ].
	^ timedOut
]

{ #category : #comparing }
Semaphore >> = anObject [
	^ self == anObject
]

{ #category : #comparing }
Semaphore >> hash [
	^ self scaledIdentityHash
]

{ #category : #printing }
Semaphore >> printOn: aStream [
	aStream nextPutAll: 'a Semaphore('; print: excessSignals; nextPut: $)
]

{ #category : #private }
Semaphore >> admit: aProcess [
	^ self consumeSignal
]
