"
A short action that the timer process runs at a given time. Only that process touches the heap of
pending alarms. Others push theirs on the list of requests, with no send between reading and writing
its head, so no lock is needed and a process of low priority can never hold the timer up.
"
Class {
	#name : #Alarm,
	#superclass : #Object,
	#instVars : [
		'time',
		'order',
		'action',
		'nextRequest'
	],
	#classVars : [
		'Requests',
		'Pending',
		'PurgeSize',
		'Wakeup',
		'Count'
	],
	#category : #Processes
}

{ #category : #'instance creation' }
Alarm class >> after: microseconds do: aBlock [
	^ self new setTime: Smalltalk utcMicroseconds + microseconds ceiling action: aBlock
]

{ #category : #timer }
Alarm class >> startUp [
	"A VM that has just started knows nothing of the next wake-up."
	Wakeup ifNotNil: [ Wakeup signal ]
]

{ #category : #timer }
Alarm class >> wakeTimer [
	Wakeup ifNil: [
		Wakeup := Semaphore new.
		[ self runTimer ] forkAt: Processor timingPriority named: 'timer' ].
	Wakeup signal
]

{ #category : #timer }
Alarm class >> runTimer [
	Pending := self newHeap.
	PurgeSize := 0.
	[ Wakeup wait. self admitRequests; ringDueAlarms ] repeat
]

{ #category : #timer }
Alarm class >> newHeap [
	^ Heap sortBlock: [ :a :b | a precedes: b ]
]

{ #category : #timer }
Alarm class >> admitRequests [
	| alarm |
	[ (alarm := Requests) == nil ] whileFalse: [
		Requests := alarm takeNextRequest.
		Pending add: alarm ].
	Pending size > PurgeSize ifTrue: [ self purge ]
]

{ #category : #timer }
Alarm class >> purge [
	| live |
	live := self newHeap.
	Pending do: [ :each | each isCancelled ifFalse: [ live add: each ] ].
	Pending := live.
	PurgeSize := live size * 2 + 64
]

{ #category : #timer }
Alarm class >> ringDueAlarms [
	| now |
	now := Smalltalk utcMicroseconds.
	[ Pending notEmpty and: [ Pending first isCancelled or: [ Pending first time <= now ] ] ]
		whileTrue: [ Pending removeFirst ring ].
	Pending isEmpty
		ifTrue: [ self signal: nil atUTCMicroseconds: 0 ]
		ifFalse: [ self signal: Wakeup atUTCMicroseconds: (Pending first time min: now + 3600000000) ]
]

{ #category : #timer }
Alarm class >> signal: aSemaphore atUTCMicroseconds: anInteger [
	<primitive: 242 error: code>
	^ self primitiveFailed: code
]

{ #category : #accessing }
Alarm >> time [
	^ time
]

{ #category : #accessing }
Alarm >> order [
	^ order
]

{ #category : #accessing }
Alarm >> isCancelled [
	^ action isNil
]

{ #category : #accessing }
Alarm >> precedes: anAlarm [
	^ time < anAlarm time or: [ time = anAlarm time and: [ order <= anAlarm order ] ]
]

{ #category : #scheduling }
Alarm >> schedule [
	nextRequest := Requests.
	Requests := self.
	Alarm wakeTimer
]

{ #category : #scheduling }
Alarm >> snooze [
	"Ring again in a millisecond. Sent by my action."
	time := Smalltalk utcMicroseconds + 1000.
	self schedule
]

{ #category : #scheduling }
Alarm >> cancel [
	action := nil
]

{ #category : #private }
Alarm >> takeNextRequest [
	| next |
	next := nextRequest.
	nextRequest := nil.
	^ next
]

{ #category : #private }
Alarm >> ring [
	action ifNotNil: [ action on: Error do: [ :error | Smalltalk reportUnhandled: error ] ]
]

{ #category : #private }
Alarm >> setTime: anInteger action: aBlock [
	time := anInteger.
	order := Count := (Count ifNil: [ 0 ]) + 1.
	action := aBlock
]
