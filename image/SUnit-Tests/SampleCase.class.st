"
Cases for the tests of SUnit itself. None starts with test, so no suite finds them.
"
Class {
	#name : #SampleCase,
	#superclass : #TestCase,
	#instVars : [
		'log'
	],
	#category : #'SUnit-Tests'
}

{ #category : #accessing }
SampleCase class >> resources [
	^ { SampleResource }
]

{ #category : #accessing }
SampleCase >> log [
	^ log
]

{ #category : #running }
SampleCase >> setUp [
	log := OrderedCollection with: #setUp
]

{ #category : #running }
SampleCase >> tearDown [
	log add: #tearDown
]

{ #category : #cases }
SampleCase >> passing [
	log add: SampleResource current
]

{ #category : #cases }
SampleCase >> failing [
	self assert: 1 + 1 equals: 3
]

{ #category : #cases }
SampleCase >> erring [
	self error: '<é & "x">'
]

{ #category : #cases }
SampleCase >> skipping [
	self skip: 'not today'
]

{ #category : #cases }
SampleCase >> hanging [
	[ log yourself ] repeat
]

{ #category : #cases }
SampleCase >> quitting [
	Processor terminateActive
]

{ #category : #cases }
SampleCase >> erringElsewhere [
	[ 1 / 0 ] forkAndWait
]

{ #category : #cases }
SampleCase >> knownToFail [
	<expectedFailure>
	self fail
]

{ #category : #cases }
SampleCase >> wronglyKnownToFail [
	<expectedFailure>
	log add: #ran
]
