"
A length of time for which a process can sleep. Any number of processes may wait on one delay.
"
Class {
	#name : #Delay,
	#superclass : #Object,
	#instVars : [
		'microseconds'
	],
	#category : #Processes
}

{ #category : #'instance creation' }
Delay class >> forMicroseconds: aNumber [
	aNumber < 0 ifTrue: [ ^ self error: 'A delay cannot be negative' ].
	^ self new setMicroseconds: aNumber
]

{ #category : #'instance creation' }
Delay class >> forMilliseconds: aNumber [
	^ self forMicroseconds: aNumber * 1000
]

{ #category : #'instance creation' }
Delay class >> forSeconds: aNumber [
	^ self forMicroseconds: aNumber * 1000000
]

{ #category : #'instance creation' }
Delay class >> forDuration: aDuration [
	^ self forMicroseconds: aDuration asMicroseconds
]

{ #category : #accessing }
Delay >> delayDuration [
	"In milliseconds."
	^ microseconds / 1000
]

{ #category : #waiting }
Delay >> wait [
	| done alarm |
	done := Semaphore new.
	alarm := Alarm after: microseconds do: [ done signal ].
	[ alarm schedule. done wait ] ifCurtailed: [ alarm cancel ]
]

{ #category : #printing }
Delay >> printOn: aStream [
	super printOn: aStream.
	aStream nextPut: $(; print: self delayDuration; nextPutAll: ' ms)'
]

{ #category : #private }
Delay >> setMicroseconds: aNumber [
	microseconds := aNumber
]
