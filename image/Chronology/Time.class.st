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
Time class >> wallClockWithOffset [
	"The microseconds since 1970 by the wall clock, which may be set, and the seconds that the zone is ahead of UTC."
	<primitive: 'primitiveUtcWithOffset' module: ''>
	^ { self utcMicrosecondClock - 2177452800000000.
		(self localMicrosecondClock - self utcMicrosecondClock / 60000000) rounded * 60 }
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
	^ self wallClockWithOffset first // 1000000 + 2177452800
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

{ #category : 'instance creation' }
Time class >> fromNanoseconds: anInteger [
	"Wraps round at midnight."
	^ self basicNew setNanoseconds: anInteger \\ 86400000000000
]

{ #category : 'instance creation' }
Time class >> fromSeconds: aNumber [
	^ self fromNanoseconds: aNumber seconds asNanoSeconds
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute [
	^ self hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second [
	((hour between: 0 and: 23) and: [ (minute between: 0 and: 59) and: [ second >= 0 and: [ second < 60 ] ] ])
		ifFalse: [ ^ ChronologyError new signal: 'There is no time ' , (':' join: { hour. minute. second }) ].
	^ self fromSeconds: hour * 60 + minute * 60 + second asExactFraction
]

{ #category : 'instance creation' }
Time class >> hour: hour minute: minute second: second nanoSecond: nanos [
	^ self hour: hour minute: minute second: nanos / 1000000000 + second
]

{ #category : 'instance creation' }
Time class >> midnight [
	^ self fromSeconds: 0
]

{ #category : 'instance creation' }
Time class >> noon [
	^ self hour: 12 minute: 0
]

{ #category : 'instance creation' }
Time class >> new [
	^ self midnight
]

{ #category : 'instance creation' }
Time class >> now [
	^ DateAndTime now asTime
]

{ #category : 'instance creation' }
Time class >> fromString: aString [
	^ ChronologyParser parse: aString with: #nextTime
]

{ #category : 'accessing' }
Time >> hour [
	^ self asSeconds // 3600
]

{ #category : 'accessing' }
Time >> minute [
	^ self asSeconds // 60 \\ 60
]

{ #category : 'accessing' }
Time >> second [
	^ self asSeconds \\ 60
]

{ #category : 'accessing' }
Time >> hours [
	^ self hour
]

{ #category : 'accessing' }
Time >> minutes [
	^ self minute
]

{ #category : 'accessing' }
Time >> seconds [
	^ self second
]

{ #category : 'accessing' }
Time >> nanoSecond [
	^ nanoseconds \\ 1000000000
]

{ #category : 'accessing' }
Time >> hour12 [
	^ self hour - 1 \\ 12 + 1
]

{ #category : 'accessing' }
Time >> meridianAbbreviation [
	^ self hour < 12 ifTrue: [ 'AM' ] ifFalse: [ 'PM' ]
]

{ #category : 'arithmetic' }
Time >> addSeconds: aNumber [
	^ self addTime: aNumber seconds
]

{ #category : 'arithmetic' }
Time >> addTime: timeOrDuration [
	^ Time fromNanoseconds: nanoseconds + timeOrDuration asNanoSeconds
]

{ #category : 'arithmetic' }
Time >> subtractTime: timeOrDuration [
	^ Time fromNanoseconds: nanoseconds - timeOrDuration asNanoSeconds
]

{ #category : 'comparing' }
Time >> = anObject [
	^ self class == anObject class and: [ nanoseconds = anObject asNanoSeconds ]
]

{ #category : 'comparing' }
Time >> < aTime [
	^ nanoseconds < aTime asNanoSeconds
]

{ #category : 'comparing' }
Time >> hash [
	^ nanoseconds hash
]

{ #category : 'converting' }
Time >> asNanoSeconds [
	^ nanoseconds
]

{ #category : 'converting' }
Time >> asSeconds [
	^ nanoseconds // 1000000000
]

{ #category : 'converting' }
Time >> asDuration [
	^ nanoseconds nanoSeconds
]

{ #category : 'converting' }
Time >> asTime [
	^ self
]

{ #category : 'printing' }
Time >> print24 [
	^ ':' join: ({ self hour. self minute. self second } collect: [ :each | each printStringPadded: 2 ])
]

{ #category : 'printing' }
Time >> printOn: aStream [
	aStream nextPutAll: self print24.
	self nanoSecond = 0 ifFalse: [
		aStream nextPut: $.; nextPutAll: ((self nanoSecond printStringPadded: 9) trimRight: [ :each | each == $0 ]) ]
]

{ #category : 'private' }
Time >> setNanoseconds: anInteger [
	nanoseconds := anInteger
]
