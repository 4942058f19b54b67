Extension { #name : #BlockClosure }

{ #category : #'*Processes' }
BlockClosure >> newProcess [
	"A suspended process that will evaluate me at the priority of the active one."
	^ Process forBlock: self priority: Processor activePriority
]

{ #category : #'*Processes' }
BlockClosure >> newProcessWith: arguments [
	^ [ self valueWithArguments: arguments ] newProcess
]

{ #category : #'*Processes' }
BlockClosure >> fork [
	^ self newProcess resume
]

{ #category : #'*Processes' }
BlockClosure >> forkAt: aPriority [
	^ (Process forBlock: self priority: aPriority) resume
]

{ #category : #'*Processes' }
BlockClosure >> forkNamed: aString [
	^ self forkAt: Processor activePriority named: aString
]

{ #category : #'*Processes' }
BlockClosure >> forkAt: aPriority named: aString [
	^ (Process forBlock: self priority: aPriority) name: aString; resume
]

{ #category : #'*Processes' }
BlockClosure >> forkAndWait [
	| done |
	done := Semaphore new.
	[ self ensure: [ done signal ] ] fork.
	done wait
]

{ #category : #'*Processes' }
BlockClosure >> valueAt: aPriority [
	| process previous |
	process := Processor activeProcess.
	previous := process priority.
	^ [ process priority: aPriority. self value ] ensure: [ process priority: previous ]
]

{ #category : #'*Processes' }
BlockClosure >> valueUnpreemptively [
	"No other process runs meanwhile, unless I wait or yield."
	^ self valueAt: Processor highestPriority
]

{ #category : #'*Processes' }
BlockClosure >> valueWithin: aDuration onTimeout: timeoutBlock [
	| process timeout alarm |
	process := Processor activeProcess.
	timeout := TimedOut new.
	alarm := Alarm after: aDuration asMicroseconds do: [ process signalException: timeout ].
	[ ^ [ alarm schedule. self value ] ensure: [ alarm cancel ] ]
		on: TimedOut
		do: [ :exception | exception == timeout ifFalse: [ exception pass ] ].
	^ timeoutBlock value
]
