"
A thread of control. The process of highest priority runs until it waits, yields or is pre-empted by
a higher one. myList is the run queue, semaphore or mutex that holds me, and interruptedWait the one
that suspend took me from, to which resume returns me. state is nil, #terminating or #terminated.
"
Class {
	#name : #Process,
	#superclass : #Link,
	#instVars : [
		'suspendedContext',
		'priority',
		'myList',
		'name',
		'state',
		'interruptedWait',
		'variables'
	],
	#category : #Processes
}

{ #category : #'instance creation' }
Process class >> forBlock: aBlock priority: anInteger [
	| process |
	process := self new.
	^ process setContext: [ aBlock value. process stop ] asContext priority: anInteger
]

{ #category : #'instance creation' }
Process class >> forContext: aContext priority: anInteger [
	"aContext must not return: it has to end by terminating the process."
	^ self new setContext: aContext priority: anInteger
]

{ #category : #accessing }
Process >> suspendedContext [
	^ suspendedContext
]

{ #category : #accessing }
Process >> suspendedContext: aContext [
	suspendedContext := aContext
]

{ #category : #accessing }
Process >> priority [
	^ priority
]

{ #category : #accessing }
Process >> name [
	^ name ifNil: [ self identityHash printString ]
]

{ #category : #accessing }
Process >> name: aString [
	name := aString
]

{ #category : #accessing }
Process >> suspendingList [
	^ myList
]

{ #category : #accessing }
Process >> topContext [
	^ self isActiveProcess ifTrue: [ thisContext sender ] ifFalse: [ self isTerminated ifFalse: [ suspendedContext ] ]
]

{ #category : #accessing }
Process >> variables [
	"The values of my process-specific variables."
	^ variables ifNil: [ variables := IdentityDictionary new ]
]

{ #category : #accessing }
Process >> priority: anInteger [
	| previous |
	Processor checkPriority: anInteger.
	previous := priority.
	myList class == LinkedList ifTrue: [
		self primitiveSuspend.
		priority := anInteger.
		^ self resume ].
	priority := anInteger.
	(anInteger < previous and: [ self isActiveProcess ]) ifTrue: [ Processor yieldToPrioritiesUpTo: previous ]
]

{ #category : #testing }
Process >> isActiveProcess [
	^ self == Processor activeProcess
]

{ #category : #testing }
Process >> isTerminated [
	^ state == #terminated
]

{ #category : #testing }
Process >> isTerminating [
	^ state == #terminating
]

{ #category : #testing }
Process >> isRunnable [
	^ myList class == LinkedList or: [ self isActiveProcess ]
]

{ #category : #testing }
Process >> isBlocked [
	^ myList notNil and: [ myList class ~~ LinkedList ]
]

{ #category : #testing }
Process >> isSuspended [
	^ myList isNil and: [ self isActiveProcess not and: [ self isTerminated not ] ]
]

{ #category : #'changing state' }
Process >> resume [
	"Undo a suspend. Resuming a process that is running or waiting changes nothing."
	state == #terminated ifTrue: [ ^ self error: 'A terminated process cannot be resumed' ].
	self isSuspended ifFalse: [ ^ self ].
	interruptedWait ifNil: [ ^ self primitiveResume ].
	[ self waitAgain ] valueUnpreemptively
]

{ #category : #'changing state' }
Process >> suspend [
	| list |
	(myList == nil and: [ self isActiveProcess not ]) ifTrue: [ ^ self ].
	list := self primitiveSuspend.
	(list == nil or: [ list class == LinkedList ]) ifFalse: [ interruptedWait := list ]
]

{ #category : #'changing state' }
Process >> terminate [
	"End me, running my unwind blocks in this very process, where they still own my mutexes. They
	have run when this returns, unless one of them waits. One that is under way may finish first;
	a second terminate cuts it short."
	| urgency |
	self isActiveProcess ifTrue: [ ^ self unwindAndStop ].
	urgency := Processor activePriority + 1 min: Processor highestPriority.
	[ self isTerminated ifFalse: [
		self suspend; prepareToTerminate.
		priority := priority max: urgency.
		self resume ] ] valueUnpreemptively.
	[ self isRunnable ] whileTrue: [ Processor yield ]
]

{ #category : #'changing state' }
Process >> signalException: anException [
	"Signal anException in me, wherever I am."
	self interruptWith: [ anException signal ]
]

{ #category : #'changing state' }
Process >> interruptWith: aBlock [
	"Evaluate aBlock in me, on top of my stack. If it returns, I go on running or waiting as before."
	self isActiveProcess ifTrue: [ ^ aBlock value ].
	[ self isTerminated ifFalse: [
		| wasSuspended top list |
		wasSuspended := self isSuspended.
		self suspend.
		top := suspendedContext.
		list := self abandonWait.
		suspendedContext := [ aBlock value. self continueIn: top waitingOn: list ] asContextWithSender: top.
		wasSuspended ifFalse: [ self resume ] ] ] valueUnpreemptively
]

{ #category : #'changing state' }
Process >> stopWaitingOn: aSemaphore [
	"Return from my wait without a signal, and answer whether I was waiting there."
	interruptedWait == aSemaphore ifTrue: [ interruptedWait := nil. ^ true ].
	myList == aSemaphore ifFalse: [ ^ false ].
	self primitiveSuspend; primitiveResume.
	^ true
]

{ #category : #printing }
Process >> printOn: aStream [
	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self name; nextPutAll: ', priority '; print: priority; nextPut: $)
]

{ #category : #printing }
Process >> stackTrace [
	^ self topContext ifNil: [ '' ] ifNotNil: [ :top | top stackTrace ]
]

{ #category : #private }
Process >> setContext: aContext priority: anInteger [
	Processor checkPriority: anInteger.
	suspendedContext := aContext.
	priority := anInteger
]

{ #category : #private }
Process >> primitiveResume [
	<primitive: 87 error: code>
	^ self primitiveFailed: code
]

{ #category : #private }
Process >> primitiveSuspend [
	"Answer the list that I was on."
	<primitive: 88>
	^ nil
]

{ #category : #private }
Process >> stop [
	state := #terminated.
	self primitiveSuspend
]

{ #category : #private }
Process >> unwindAndStop [
	state := #terminating.
	thisContext unwindTo: nil.
	self stop
]

{ #category : #private }
Process >> waitAgain [
	| list |
	list := interruptedWait.
	interruptedWait := nil.
	(list admit: self) ifTrue: [ ^ self primitiveResume ].
	list addLast: self.
	myList := list
]

{ #category : #private }
Process >> abandonWait [
	"Answer what I was waiting on. A critical section that I never entered must not be left."
	| list |
	list := interruptedWait.
	interruptedWait := nil.
	(self isEntering: list in: suspendedContext) ifTrue: [ suspendedContext sender tempAt: 2 put: false ].
	^ list
]

{ #category : #private }
Process >> isEntering: aList in: aContext [
	^ aContext receiver == aList and: [ aContext isBlockContext and: [ aContext method method == (Semaphore >> #critical:) ] ]
]

{ #category : #private }
Process >> continueIn: aContext waitingOn: aList [
	"Only another process can switch me to a context without pushing a value on it."
	[
		self primitiveSuspend.
		suspendedContext := aContext.
		interruptedWait := aList.
		(self isEntering: aList in: aContext) ifTrue: [ aContext sender tempAt: 2 put: nil ].
		self resume ] forkAt: Processor highestPriority.
	[ Processor yield ] repeat
]

{ #category : #private }
Process >> prepareToTerminate [
	| running |
	running := self isTerminating ifFalse: [ suspendedContext outermostRunningUnwindContext ].
	state := #terminating.
	running ifNotNil: [ ^ self terminateBelow: running ].
	self abandonWait.
	suspendedContext := [ self unwindAndStop ] asContextWithSender: suspendedContext
]

{ #category : #private }
Process >> terminateBelow: aContext [
	"Slip a frame under aContext that ends me whether it is returned to or unwound. The frame lacks
	its last temporary, whose place the returned value takes."
	| trap |
	trap := Context
		sender: aContext sender
		receiver: self
		method: Process >> #terminationTrap:
		arguments: { [ self unwindAndStop ] }.
	trap pop.
	aContext swapSender: trap
]

{ #category : #private }
Process >> terminationTrap: aBlock [
	<primitive: 198>
	| started returned |
	started := true.
	returned := aBlock value
]
