"
A re-entrant lock with a condition: inside critical:, a process can give the lock up and wait
until another signals that something has changed.
"
Class {
	#name : #Monitor,
	#superclass : #Object,
	#instVars : [
		'mutex',
		'waiters'
	],
	#category : #Processes
}

{ #category : #initialization }
Monitor >> initialize [
	mutex := Mutex new.
	waiters := OrderedCollection new
]

{ #category : #synchronizing }
Monitor >> critical: aBlock [
	^ mutex critical: aBlock
]

{ #category : #synchronizing }
Monitor >> wait [
	self waitUsing: [ :turn | turn wait ]
]

{ #category : #synchronizing }
Monitor >> waitMaxMilliseconds: milliseconds [
	self waitUsing: [ :turn | turn waitTimeoutMSecs: milliseconds ]
]

{ #category : #synchronizing }
Monitor >> waitUntil: aBlock [
	[ aBlock value ] whileFalse: [ self wait ]
]

{ #category : #synchronizing }
Monitor >> waitWhile: aBlock [
	[ aBlock value ] whileTrue: [ self wait ]
]

{ #category : #synchronizing }
Monitor >> signal [
	self critical: [ waiters isEmpty ifFalse: [ waiters removeFirst signal ] ]
]

{ #category : #synchronizing }
Monitor >> signalAll [
	self critical: [ [ waiters isEmpty ] whileFalse: [ waiters removeFirst signal ] ]
]

{ #category : #private }
Monitor >> waitUsing: aBlock [
	| turn woken |
	mutex owner == Processor activeProcess ifFalse: [ ^ self error: 'A monitor can be waited on only inside critical:' ].
	turn := waiters add: Semaphore new.
	woken := false.
	[ mutex exit. aBlock value: turn. woken := true ] ensure: [
		mutex enter.
		"A signal meant for a process that is being unwound goes to the next one."
		waiters remove: turn ifAbsent: [ woken ifFalse: [ self signal ] ] ]
]
