"
Scheduling, suspending, interrupting and terminating.
"
Class {
	#name : #ProcessTest,
	#superclass : #ConcurrencyTestCase,
	#category : #'Processes-Tests'
}

{ #category : #tests }
ProcessTest >> testForkWaitsForItsTurn [
	self fork: [ log add: #child ] by: 0.
	log add: #parent.
	Processor yield.
	self assertLog: #(parent child)
]

{ #category : #tests }
ProcessTest >> testHigherPriorityRunsAtOnce [
	self start: [ log add: #child ].
	log add: #parent.
	self assertLog: #(child parent)
]

{ #category : #tests }
ProcessTest >> testYieldTakesTurns [
	#(a b) do: [ :name | self fork: [ 2 timesRepeat: [ log add: name. Processor yield ] ] by: 0 ].
	2 timesRepeat: [ Processor yield ].
	self assertLog: #(a b a b)
]

{ #category : #tests }
ProcessTest >> testPreemptedProcessKeepsItsPlace [
	self fork: [ log add: #peer ] by: 0.
	self start: [ log add: #urgent ].
	self assertLog: #(urgent)
]

{ #category : #tests }
ProcessTest >> testBusyLoopIsPreempted [
	| stop |
	stop := false.
	self start: [ (Delay forMilliseconds: 2) wait. stop := true ].
	[ stop ] whileFalse.
	self assert: processes first isTerminated
]

{ #category : #tests }
ProcessTest >> testRaisingAPriority [
	(self fork: [ log add: #raised ] by: -5) priority: Processor activePriority + 1.
	self assertLog: #(raised)
]

{ #category : #tests }
ProcessTest >> testLoweringOwnPriority [
	[ self fork: [ log add: #child ] by: -1. log add: #parent ] valueUnpreemptively.
	self assertLog: #(parent child)
]

{ #category : #tests }
ProcessTest >> testBadPriority [
	self should: [ [ 1 ] forkAt: 81 ] raise: Error.
	self should: [ Processor activeProcess priority: 0 ] raise: Error
]

{ #category : #tests }
ProcessTest >> testStates [
	| semaphore process |
	semaphore := Semaphore new.
	process := [ :each | each wait ] newProcessWith: { semaphore }.
	self assert: process isSuspended.
	self assert: process resume isRunnable.
	Processor yield.
	self assert: process isBlocked.
	semaphore signal.
	Processor yield.
	self assert: process isTerminated.
	self should: [ process resume ] raise: Error
]

{ #category : #tests }
ProcessTest >> testName [
	self assert: ([ 1 ] forkAt: 41 named: 'worker') printString equals: 'a Process(worker, priority 41)'
]

{ #category : #tests }
ProcessTest >> testSuspendItself [
	(self start: [ log add: 1. Processor activeProcess suspend. log add: 3 ]) in: [ :process | log add: 2. process resume ].
	self assertLog: #(1 2 3)
]

{ #category : #tests }
ProcessTest >> testSuspendedWaiterGoesBackToWaiting [
	| semaphore process |
	semaphore := Semaphore new.
	process := self start: [ semaphore wait. log add: #woken ].
	process suspend; resume.
	self assertLog: #().
	process suspend.
	semaphore signal.
	self assertLog: #().
	process resume.
	self assertLog: #(woken).
	self deny: semaphore isSignaled
]

{ #category : #tests }
ProcessTest >> testTerminateUnwindsInTheProcessItself [
	| process |
	process := self start: [ [ [ Semaphore new wait ] ensure: [ log add: Processor activeProcess ] ] ifCurtailed: [ log add: #outer ] ].
	process terminate.
	self assertLog: { process. #outer }.
	self assert: process isTerminated
]

{ #category : #tests }
ProcessTest >> testTerminateBeforeStart [
	(self fork: [ log add: #ran ] by: 0) terminate.
	Processor yield.
	self assertLog: #().
	self assert: processes first isTerminated
]

{ #category : #tests }
ProcessTest >> testTerminateItself [
	self start: [ [ Processor terminateActive. log add: #after ] ensure: [ log add: #unwound ] ].
	self assertLog: #(unwound)
]

{ #category : #tests }
ProcessTest >> testTerminateBusyProcess [
	| process |
	process := self fork: [ [ log add: #started. [ 1 + 1 ] repeat ] ensure: [ log add: #unwound ] ] by: -1.
	[ log isEmpty ] whileTrue: [ (Delay forMilliseconds: 2) wait ].
	process terminate.
	self assertLog: #(started unwound)
]

{ #category : #tests }
ProcessTest >> testTerminateLetsARunningUnwindBlockFinish [
	| gate process |
	gate := Semaphore new.
	process := self start: [ [ [ 1 ] ensure: [ gate wait. log add: #finished ]. log add: #continued ] ensure: [ log add: #outer ] ].
	process terminate.
	self assert: process isTerminating.
	gate signal.
	self assertLog: #(finished outer).
	self assert: process isTerminated
]

{ #category : #tests }
ProcessTest >> testTerminateWhileAnExceptionUnwinds [
	| gate process |
	gate := Semaphore new.
	process := self start: [ [ [ Error signal ] ensure: [ gate wait. log add: #finished ] ] on: Error do: [ nil ]. log add: #continued ].
	process terminate.
	gate signal.
	self assertLog: #(finished).
	self assert: process isTerminated
]

{ #category : #tests }
ProcessTest >> testSecondTerminateCutsAnUnwindBlockShort [
	(self start: [ [ [ 1 ] ensure: [ Semaphore new wait. log add: #finished ] ] ensure: [ log add: #outer ] ]) terminate; terminate.
	self assertLog: #(outer).
	self assert: processes first isTerminated
]

{ #category : #tests }
ProcessTest >> testSignalException [
	(self start: [ [ Semaphore new wait ] on: Error do: [ :error | log add: error messageText ] ])
		signalException: (Error new messageText: 'stop').
	self assertLog: #('stop')
]

{ #category : #tests }
ProcessTest >> testInterruptedProcessGoesOnWaiting [
	| semaphore process |
	semaphore := Semaphore new.
	process := self start: [ semaphore wait. log add: #woken ].
	process interruptWith: [ log add: Processor activeProcess ].
	self assertLog: { process }.
	semaphore signal.
	self assertLog: { process. #woken }
]

{ #category : #tests }
ProcessTest >> testInterruptedComputationIsUnharmed [
	| stop process |
	stop := false.
	process := self fork: [ | up down | up := down := 0. [ stop ] whileFalse: [ up := up + 1. down := down - 1 ]. log add: up + down ] by: -1.
	5 timesRepeat: [ (Delay forMilliseconds: 1) wait. process interruptWith: [ 100 factorial ] ].
	stop := true.
	[ process isTerminated ] whileFalse: [ (Delay forMilliseconds: 1) wait ].
	self assertLog: #(0)
]

{ #category : #tests }
ProcessTest >> testManyProcesses [
	| gate |
	gate := Semaphore new.
	1 to: 1000 do: [ :each | self start: [ gate wait. log add: each ] ].
	gate signalAll.
	self assertLog: (1 to: 1000) asArray
]

{ #category : #tests }
ProcessTest >> testProcessVariables [
	| local dynamic |
	local := ProcessLocalVariable newAnonymousSubclass.
	dynamic := DynamicVariable newAnonymousSubclass.
	local value: 1.
	dynamic value: 2 during: [
		self start: [ log add: local value; add: dynamic value ].
		log add: local value; add: dynamic value ].
	log add: dynamic value.
	self assertLog: #(nil nil 1 2 nil)
]

{ #category : 'tests' }
ProcessTest >> testSchedulerListsReadyProcesses [
	| process |
	self should: [ ProcessorScheduler new ] raise: ShouldNotImplement.
	self should: [ [ nil ] forkAt: 81 ] raise: Error.
	process := [ nil ] forkAt: Processor activePriority - 1.
	self assert: ((Processor waitingProcessesAt: process priority) includes: process).
	process terminate
]

{ #category : 'tests' }
ProcessTest >> testNewProcessRunsOnlyOnceResumed [
	| process hasRun |
	hasRun := false.
	process := Process forBlock: [ hasRun := true ] priority: Processor activePriority + 1.
	self deny: hasRun.
	process resume.
	self assert: hasRun & process isTerminated
]
