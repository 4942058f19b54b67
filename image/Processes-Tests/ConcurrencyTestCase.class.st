"
A test that forks processes, none of which outlives it.
"
Class {
	#name : #ConcurrencyTestCase,
	#superclass : #LoggingTestCase,
	#instVars : [
		'processes'
	],
	#category : #'Processes-Tests'
}

{ #category : #accessing }
ConcurrencyTestCase class >> isAbstract [
	^ self == ConcurrencyTestCase
]

{ #category : #running }
ConcurrencyTestCase >> setUp [
	super setUp.
	processes := OrderedCollection new
]

{ #category : #running }
ConcurrencyTestCase >> tearDown [
	processes do: [ :each | each terminate; terminate ]
]

{ #category : #processes }
ConcurrencyTestCase >> start: aBlock [
	"The process runs at once, until it waits or ends."
	^ self fork: aBlock by: 1
]

{ #category : #processes }
ConcurrencyTestCase >> fork: aBlock by: priorityDifference [
	^ processes add: (aBlock forkAt: Processor activePriority + priorityDifference)
]
