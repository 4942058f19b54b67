"
Delays and time limits. Only the order of events and lower bounds on time are checked.
"
Class {
	#name : #DelayTest,
	#superclass : #ConcurrencyTestCase,
	#category : #'Processes-Tests'
}

{ #category : #tests }
DelayTest >> testWaitsAtLeastItsTime [
	| start |
	start := Smalltalk utcMicroseconds.
	(Delay forSeconds: 0.01) wait.
	self assert: Smalltalk utcMicroseconds - start >= 10000
]

{ #category : #tests }
DelayTest >> testShortDelayEndsWhileALongOneWaits [
	self start: [ (Delay forSeconds: 1000) wait. log add: #long ].
	(Delay forDuration: 1 milliSeconds) wait.
	self assertLog: #()
]

{ #category : #tests }
DelayTest >> testEqualDelaysEndInOrder [
	"The alarms do the logging: a process whose delay is over before it waits would overtake those just woken."
	1 to: 100 do: [ :each | (Alarm after: 2000 do: [ log add: each ]) schedule ].
	(Delay forMilliseconds: 2) wait.
	self assertLog: (1 to: 100) asArray
]

{ #category : #tests }
DelayTest >> testNegativeDelay [
	self should: [ Delay forMilliseconds: -1 ] raise: Error
]

{ #category : #tests }
DelayTest >> testSemaphoreTimesOut [
	| semaphore |
	semaphore := Semaphore new.
	self assert: (semaphore waitTimeoutMSecs: 2).
	self assert: (semaphore waitTimeoutMSecs: 0).
	self assert: semaphore isEmpty.
	self deny: semaphore isSignaled
]

{ #category : #tests }
DelayTest >> testSemaphoreSignalledInTime [
	| semaphore |
	semaphore := Semaphore new.
	self fork: [ semaphore signal; signal ] by: 0.
	self deny: (semaphore waitTimeoutSeconds: 1000).
	self deny: (semaphore waitTimeoutSeconds: 0)
]

{ #category : #tests }
DelayTest >> testValueWithinInTime [
	self assert: ([ 1 ] valueWithin: 1000 seconds onTimeout: [ 2 ]) equals: 1
]

{ #category : #tests }
DelayTest >> testValueWithinStopsALoop [
	| hasStarted |
	hasStarted := false.
	[ hasStarted ] whileFalse: [
		log removeAll.
		self
			assert: ([ [ [ hasStarted := true ] repeat ] ensure: [ log add: #unwound ] ] valueWithin: 20 milliSeconds onTimeout: [ 2 ])
			equals: 2 ].
	self assertLog: #(unwound)
]

{ #category : #tests }
DelayTest >> testOuterLimitPassesAnInnerOne [
	self
		assert: ([ [ Semaphore new wait ] valueWithin: 1000 seconds onTimeout: [ #inner ] ] valueWithin: 2 milliSeconds onTimeout: [ #outer ])
		equals: #outer
]

{ #category : 'tests' }
DelayTest >> testTimeLimitIsSignalledInTheProcess [
	"On a busy machine the limit may pass before the handler is in place."
	| seen hasStarted |
	hasStarted := false.
	[ hasStarted ] whileFalse: [
		[ [ hasStarted := true. Semaphore new wait ] on: TimedOut do: [ :timeout | seen := true. timeout pass ] ]
			valueWithin: 1 milliSeconds
			onTimeout: [ nil ] ].
	self assert: seen
]
