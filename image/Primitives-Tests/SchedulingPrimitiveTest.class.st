"
The mutex primitives and the three kinds of suspend, used directly.
"
Class {
	#name : #SchedulingPrimitiveTest,
	#superclass : #TestCase,
	#category : #'Primitives-Tests'
}

{ #category : #tests }
SchedulingPrimitiveTest >> testEnterAndExit [
	| mutex |
	mutex := Mutex new.
	self assert: { mutex enter. mutex enter. mutex tryEnter } equals: #(false true true).
	self assert: mutex owner identicalTo: Processor activeProcess.
	mutex exit.
	self assert: mutex owner equals: nil
]

{ #category : #tests }
SchedulingPrimitiveTest >> testExitHandsOverToTheFirstWaiter [
	| mutex waiter answers |
	mutex := Mutex new.
	answers := OrderedCollection new.
	self deny: mutex tryEnter.
	waiter := [ answers add: mutex tryEnter; add: mutex enter ] forkAt: Processor activePriority + 1.
	self assert: waiter suspendingList identicalTo: mutex.
	mutex exit.
	self assert: mutex owner identicalTo: waiter.
	self assert: answers asArray equals: #(nil false)
]

{ #category : #tests }
SchedulingPrimitiveTest >> testPlainSuspendLeavesTheWait [
	| semaphore process |
	semaphore := Semaphore new.
	process := self processWaitingOn: semaphore.
	self assert: process primitiveSuspend identicalTo: semaphore.
	process primitiveResume.
	self assert: process isTerminated
]

{ #category : #tests }
SchedulingPrimitiveTest >> testSuspendThatBacksUpAnswersTheList [
	self checkBackingUp: 568 answers: [ :semaphore | semaphore ]
]

{ #category : #tests }
SchedulingPrimitiveTest >> testSuspendThatBacksUpAnswersNil [
	self checkBackingUp: 578 answers: [ :semaphore | nil ]
]

{ #category : #tests }
SchedulingPrimitiveTest >> testSuspendThatBacksUpOnAMutex [
	| mutex process |
	mutex := Mutex new.
	mutex critical: [
		process := [ mutex critical: [ nil ] ] forkAt: Processor activePriority + 1.
		self suspend: process with: 578.
		process primitiveResume.
		self assert: process suspendingList identicalTo: mutex ].
	self assert: process isTerminated
]

{ #category : #tests }
SchedulingPrimitiveTest >> testSuspendOfRunnableProcessAnswersItsQueue [
	#(88 568 578) do: [ :each |
		| process |
		process := [ nil ] forkAt: 20.
		self assert: (self suspend: process with: each) identicalTo: (Processor waitingProcessesAt: 20).
		process terminate ]
]

{ #category : #tests }
SchedulingPrimitiveTest >> testSubclassOfSemaphore [
	| semaphore process |
	semaphore := Semaphore newAnonymousSubclass new.
	process := self processWaitingOn: semaphore.
	semaphore signal.
	self assert: process isTerminated
]

{ #category : #private }
SchedulingPrimitiveTest >> processWaitingOn: aSemaphore [
	^ [ aSemaphore wait ] forkAt: Processor activePriority + 1
]

{ #category : #private }
SchedulingPrimitiveTest >> suspend: aProcess with: primitiveIndex [
	^ aProcess tryPrimitive: primitiveIndex withArgs: #()
]

{ #category : #private }
SchedulingPrimitiveTest >> checkBackingUp: primitiveIndex answers: aBlock [
	| semaphore process |
	semaphore := Semaphore new.
	process := self processWaitingOn: semaphore.
	self assert: (self suspend: process with: primitiveIndex) identicalTo: (aBlock value: semaphore).
	self assert: semaphore isEmpty.
	process primitiveResume.
	self assert: process suspendingList identicalTo: semaphore.
	semaphore signal.
	self assert: process isTerminated
]
