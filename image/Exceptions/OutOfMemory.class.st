"
The heap has no room for an object, or is nearly full.
"
Class {
	#name : #OutOfMemory,
	#superclass : #Error,
	#category : #Exceptions
}

{ #category : #watching }
OutOfMemory class >> startWatching [
	"When space runs low, signal in the process that was running. If the heap fills all the same, the VM stops."
	| low |
	low := Semaphore new.
	self lowSpaceSemaphore: low.
	[ [ self signalAtBytesLeft: 1000000. low wait. self interruptCulprit ] repeat ]
		forkAt: Processor highestPriority
		named: 'low space'
]

{ #category : #private }
OutOfMemory class >> interruptCulprit [
	| culprit |
	culprit := Smalltalk specialObjectsArray at: 23.
	Smalltalk specialObjectsArray at: 23 put: nil.
	(culprit isNil or: [ culprit isActiveProcess ]) ifFalse: [
		culprit interruptWith: [ self signal: 'Space is low' ] ]
]

{ #category : #private }
OutOfMemory class >> lowSpaceSemaphore: aSemaphore [
	<primitive: 124>
]

{ #category : #private }
OutOfMemory class >> signalAtBytesLeft: anInteger [
	<primitive: 125>
]
