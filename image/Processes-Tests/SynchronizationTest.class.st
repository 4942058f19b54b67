"
Semaphores, mutexes, monitors and shared queues.
"
Class {
	#name : #SynchronizationTest,
	#superclass : #ConcurrencyTestCase,
	#category : #'Processes-Tests'
}

{ #category : #tests }
SynchronizationTest >> testSemaphoreCountsSignals [
	| semaphore |
	semaphore := Semaphore new signal; signal; yourself.
	self start: [ 1 to: 3 do: [ :each | semaphore wait. log add: each ] ].
	self assertLog: #(1 2)
]

{ #category : #tests }
SynchronizationTest >> testSemaphoresAreDistinct [
	self deny: Semaphore new equals: Semaphore new.
	self deny: Mutex new equals: Mutex new
]

{ #category : #tests }
SynchronizationTest >> testCriticalSectionsExclude [
	self locksDo: [ :lock |
		lock critical: [ self start: [ lock critical: [ log add: 2 ] ]. log add: 1 ].
		self assertLog: #(1 2) ]
]

{ #category : #tests }
SynchronizationTest >> testErrorReleasesTheLock [
	self locksDo: [ :lock |
		[ lock critical: [ Error signal ] ] on: Error do: [ nil ].
		self assertFree: lock ]
]

{ #category : #tests }
SynchronizationTest >> testTerminatingTheHolderReleasesTheLock [
	self locksDo: [ :lock |
		(self start: [ lock critical: [ Semaphore new wait ] ]) terminate.
		self assertFree: lock ]
]

{ #category : #tests }
SynchronizationTest >> testTerminatingAWaiterDoesNotReleaseTheLock [
	self locksDo: [ :lock |
		lock critical: [
			(self start: [ lock critical: [ log add: #entered ] ]) terminate.
			self assertHeld: lock ].
		self assertFree: lock ]
]

{ #category : #tests }
SynchronizationTest >> testTerminatingAWaiterThatWasHandedTheLock [
	self locksDo: [ :lock |
		| waiter |
		lock critical: [ waiter := self fork: [ lock critical: [ log add: #entered ] ] by: 0. Processor yield ].
		waiter terminate.
		self assertFree: lock ]
]

{ #category : #tests }
SynchronizationTest >> testInterruptedWaiterStillTakesAndReleasesTheLock [
	self locksDo: [ :lock |
		lock critical: [
			(self start: [ lock critical: [ log add: #entered ] ]) interruptWith: [ log add: #interrupted ].
			self assertHeld: lock ].
		self assertLog: #(interrupted entered).
		self assertFree: lock ]
]

{ #category : #tests }
SynchronizationTest >> testLockSurvivesTerminationAtAnyPoint [
	self locksDo: [ :lock |
		60 timesRepeat: [
			| rivals |
			rivals := (1 to: 4) collect: [ :each |
				self fork: [ [ lock critical: [ each odd ifTrue: [ Processor yield ] ] ] repeat ] by: -1 ].
			(Delay forMicroseconds: 300) wait.
			rivals first interruptWith: [ 20 factorial ].
			rivals do: [ :each | each terminate ].
			self assertFree: lock ] ]
]

{ #category : #tests }
SynchronizationTest >> testMutexIsReentrant [
	| mutex |
	mutex := Mutex new.
	self assert: (mutex critical: [ mutex critical: [ 1 ]. mutex critical: [ 2 ] ifLocked: [ 3 ]. mutex isOwned ]).
	self deny: mutex isOwned
]

{ #category : #tests }
SynchronizationTest >> testMonitorWaitsForItsCondition [
	| monitor count |
	monitor := Monitor new.
	count := 0.
	2 timesRepeat: [ self start: [ monitor critical: [ monitor waitUntil: [ count >= 2 ]. log add: count ] ] ].
	3 timesRepeat: [ monitor critical: [ count := count + 1. monitor signalAll ] ].
	self assertLog: #(2 2).
	self should: [ monitor wait ] raise: Error
]

{ #category : #tests }
SynchronizationTest >> testQueueKeepsOrder [
	| queue |
	queue := SharedQueue new.
	self assert: { queue nextOrNil. queue peek. queue isEmpty } equals: #(nil nil true).
	queue nextPutAll: #(1 2 3).
	self assert: { queue peek. queue next. queue nextOrNil. queue size } equals: #(1 1 2 1)
]

{ #category : #tests }
SynchronizationTest >> testQueueBlocksReaders [
	| queue |
	queue := SharedQueue new.
	#(a b) do: [ :name | self start: [ log add: name -> queue next ] ].
	queue nextPut: 1; nextPut: 2.
	self assertLog: { #a -> 1. #b -> 2 }
]

{ #category : #tests }
SynchronizationTest >> testTerminatedReaderLosesNoItem [
	| queue first |
	queue := SharedQueue new.
	first := self fork: [ log add: #first -> queue next ] by: 0.
	Processor yield.
	self start: [ log add: #second -> queue next ].
	queue nextPut: 1.
	first terminate.
	self assertLog: { #second -> 1 }
]

{ #category : #private }
SynchronizationTest >> locksDo: aBlock [
	{ Semaphore forMutualExclusion. Mutex new } do: [ :each | log := OrderedCollection new. aBlock value: each ]
]

{ #category : #private }
SynchronizationTest >> isFree: aLock [
	| free |
	self start: [ free := aLock critical: [ true ] ifLocked: [ false ] ].
	^ free
]

{ #category : #private }
SynchronizationTest >> assertHeld: aLock [
	self deny: (self isFree: aLock)
]

{ #category : #private }
SynchronizationTest >> assertFree: aLock [
	self assert: (self isFree: aLock).
	aLock critical: [ self assertHeld: aLock ]
]
