"
A time of day, to the nanosecond. The class also reads the clock.
"
Class {
	#name : 'Time',
	#superclass : 'Magnitude',
	#instVars : [ 'nanoseconds' ],
	#category : 'Chronology'
}

{ #category : 'clock' }
Time class >> utcMicrosecondClock [
	"Since the start of 1901."
	^ Smalltalk utcMicroseconds
]

{ #category : 'clock' }
Time class >> primUTCMicrosecondsClock [
	^ self utcMicrosecondClock
]

{ #category : 'clock' }
Time class >> localMicrosecondClock [
	<primitive: 241>
	^ self primitiveFailed
]

{ #category : 'clock' }
Time class >> microsecondClockValue [
	^ self utcMicrosecondClock
]

{ #category : 'clock' }
Time class >> millisecondClockValue [
	^ self utcMicrosecondClock // 1000
]

{ #category : 'clock' }
Time class >> totalSeconds [
	^ self utcMicrosecondClock // 1000000
]

{ #category : 'clock' }
Time class >> millisecondsSince: clockValue [
	^ self millisecondClockValue - clockValue
]

{ #category : 'clock' }
Time class >> microsecondsToRun: aBlock [
	| start |
	start := self utcMicrosecondClock.
	aBlock value.
	^ self utcMicrosecondClock - start
]

{ #category : 'clock' }
Time class >> millisecondsToRun: aBlock [
	^ (self microsecondsToRun: aBlock) // 1000
]
