"
Times of day, durations and instants.
"
Class {
	#name : 'TimeTest',
	#superclass : 'TestCase',
	#category : 'Chronology-Tests'
}

{ #category : 'tests' }
TimeTest >> testTime [
	self assert: ('23:59:58.5' asTime addSeconds: 2) printString equals: '00:00:00.5'.
	self assert: Time midnight < Time noon.
	self should: [ Time hour: 24 minute: 0 ] raise: ChronologyError
]

{ #category : 'tests' }
TimeTest >> testDuration [
	self assert: (1 day + 90 minutes + 1.25 seconds) printString equals: '1:01:30:01.25'.
	self assert: '-0:01:30:00' asDuration equals: -1.5 hours.
	self
		assert: { 1 hour / 20 minutes. 2 * 1 second. 0.1 seconds asMilliseconds. -90 minutes minutes }
		equals: { 3. 2 seconds. 100. -30 }
]

{ #category : 'tests' }
TimeTest >> testInstant [
	| instant |
	instant := '2000-01-01T01:30:00+02:00' asDateAndTime.
	self assert: instant asUTC printString equals: '1999-12-31T23:30:00+00:00'.
	self assert: instant asUTC equals: instant.
	self assert: instant asUnixTime equals: 946683000.
	self assert: (instant + 36 hours) printString equals: '2000-01-02T13:30:00+02:00'.
	self assert: instant - instant midnight equals: 90 minutes.
	self assert: '2000-01-01T00:00-0330' asDateAndTime offset equals: -3.5 hours
]

{ #category : 'tests' }
TimeTest >> testClock [
	self assert: DateAndTime now year >= 2024.
	self assert: (Time millisecondsToRun: [  ]) isInteger
]

{ #category : 'tests' }
TimeTest >> testParserWantsTheWholeText [
	self assert: (ChronologyParser parse: ' 01:02:03.5 ' with: #nextTime) equals: (Time hour: 1 minute: 2 second: 7 / 2).
	self assert: (ChronologyParser parse: '-0130' with: #nextOffset) equals: -90 minutes.
	#( '01' '01:02x' '' ) do: [ :each | self should: [ ChronologyParser parse: each with: #nextTime ] raise: ChronologyError ]
]
