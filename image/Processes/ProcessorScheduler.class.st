"
The class of Processor. I hold the running process and a queue of runnable ones for each priority,
from 1 to 80. A pre-empted process stays at the head of its queue.
"
Class {
	#name : #ProcessorScheduler,
	#superclass : #Object,
	#instVars : [
		'quiescentProcessLists',
		'activeProcess'
	],
	#category : #Processes
}

{ #category : #'instance creation' }
ProcessorScheduler class >> new [
	^ self shouldNotImplement
]

{ #category : #accessing }
ProcessorScheduler >> activeProcess [
	^ activeProcess
]

{ #category : #accessing }
ProcessorScheduler >> activePriority [
	^ activeProcess priority
]

{ #category : #accessing }
ProcessorScheduler >> waitingProcessesAt: aPriority [
	^ quiescentProcessLists at: aPriority
]

{ #category : #priorities }
ProcessorScheduler >> idlePriority [
	^ 1
]

{ #category : #priorities }
ProcessorScheduler >> lowestPriority [
	^ 10
]

{ #category : #priorities }
ProcessorScheduler >> systemBackgroundPriority [
	^ 20
]

{ #category : #priorities }
ProcessorScheduler >> userBackgroundPriority [
	^ 30
]

{ #category : #priorities }
ProcessorScheduler >> userSchedulingPriority [
	^ 40
]

{ #category : #priorities }
ProcessorScheduler >> userInterruptPriority [
	^ 50
]

{ #category : #priorities }
ProcessorScheduler >> lowIOPriority [
	^ 60
]

{ #category : #priorities }
ProcessorScheduler >> highIOPriority [
	^ 70
]

{ #category : #priorities }
ProcessorScheduler >> timingPriority [
	^ 80
]

{ #category : #priorities }
ProcessorScheduler >> highestPriority [
	^ 80
]

{ #category : #priorities }
ProcessorScheduler >> checkPriority: anInteger [
	(anInteger isInteger and: [ anInteger >= 1 and: [ anInteger <= 80 ] ]) ifFalse: [
		self error: 'A priority must be an integer from 1 to 80' ]
]

{ #category : #scheduling }
ProcessorScheduler >> yield [
	"Let the other processes of my priority run."
	<primitive: 167>
	| turn |
	turn := Semaphore new.
	[ turn signal ] fork.
	turn wait
]

{ #category : #scheduling }
ProcessorScheduler >> terminateActive [
	activeProcess terminate
]

{ #category : #scheduling }
ProcessorScheduler >> yieldToPrioritiesUpTo: aPriority [
	"The active process has lowered its priority. The VM chooses again only when some process stops."
	activeProcess priority + 1 to: aPriority do: [ :level |
		(quiescentProcessLists at: level) isEmpty ifFalse: [ ^ [ nil ] forkAt: level ] ]
]

{ #category : #scheduling }
ProcessorScheduler >> startIdleProcess [
	"The VM needs a runnable process at all times."
	[ [ self relinquishProcessorForMicroseconds: 50000 ] repeat ] forkAt: self idlePriority named: 'idle'
]

{ #category : #scheduling }
ProcessorScheduler >> relinquishProcessorForMicroseconds: anInteger [
	<primitive: 230>
	^ self
]
