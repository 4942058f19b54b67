"
Signalling, finding a handler, and each thing that a handler can do.
"
Class {
	#name : #ExceptionTest,
	#superclass : #LoggingTestCase,
	#category : #'Exceptions-Tests'
}

{ #category : #tests }
ExceptionTest >> testNoException [
	self assert: ([ 1 ] on: Error do: [ :error | 2 ]) equals: 1
]

{ #category : #tests }
ExceptionTest >> testHandlerValueIsTheAnswer [
	self assert: ([ Error signal. 1 ] on: Error do: [ 2 ]) equals: 2
]

{ #category : #tests }
ExceptionTest >> testNearestMatchingHandlerWins [
	self assert: ([ [ [ 1 / 0 ] on: Warning do: [ 1 ] ] on: ArithmeticError do: [ 2 ] ] on: Error do: [ 3 ]) equals: 2
]

{ #category : #tests }
ExceptionTest >> testHandlerRunsBeforeUnwinding [
	[ [ Error signal ] ensure: [ log add: #unwound ] ] on: Error do: [ log add: #handled ].
	self assertLog: #(handled unwound)
]

{ #category : #tests }
ExceptionTest >> testReturn [
	self assert: ([ Error signal ] on: Error do: [ :error | error return: 1. 2 ]) equals: 1.
	self assert: ([ Error signal ] on: Error do: [ :error | error return. 2 ]) equals: nil
]

{ #category : #tests }
ExceptionTest >> testResume [
	self assert: ([ Warning signal + Warning signal ] on: Warning do: [ :warning | warning resume: 2 ]) equals: 4
]

{ #category : #tests }
ExceptionTest >> testErrorCannotBeResumed [
	self should: [ [ Error signal ] on: Error do: [ :error | error resume: 1 ] ] raise: IllegalResumeAttempt
]

{ #category : #tests }
ExceptionTest >> testRetry [
	| count |
	count := 0.
	self assert: ([ [ (count := count + 1) < 3 ifTrue: [ Error signal ]. count ] ensure: [ log add: count ] ] on: Error do: [ :error | error retry ]) equals: 3.
	self assertLog: #(1 2 3)
]

{ #category : #tests }
ExceptionTest >> testRetryKeepsTheStackFlat [
	[ log add: thisContext stack size. log size < 50 ifTrue: [ Error signal ] ] on: Error do: [ :error | error retry ].
	self assert: log last equals: log second
]

{ #category : #tests }
ExceptionTest >> testRetryUsing [
	self assert: ([ Error signal ] on: Error do: [ :error | error retryUsing: [ 5 ] ]) equals: 5
]

{ #category : #tests }
ExceptionTest >> testPass [
	self assert: ([ [ Error signal ] on: Error do: [ :error | error pass. 1 ]. 2 ] on: Error do: [ 3 ]) equals: 3
]

{ #category : #tests }
ExceptionTest >> testResumingAfterPassGoesToTheSignal [
	self assert: ([ [ Warning signal + 1 ] on: Warning do: [ :each | each pass. 0 ] ] on: Warning do: [ :each | each resume: 10 ]) equals: 11
]

{ #category : #tests }
ExceptionTest >> testPassWithoutHandlerTakesTheDefault [
	self assert: ([ { Notification signal } ] on: Notification do: [ :each | each pass. 0 ]) equals: #(nil)
]

{ #category : #tests }
ExceptionTest >> testOuterComesBack [
	self
		assert: ([ [ Warning signal + 1 ] on: Warning do: [ :each | each resume: each outer * 2 ] ] on: Warning do: [ :each | each resume: 10 ])
		equals: 21
]

{ #category : #tests }
ExceptionTest >> testReturnAfterOuterLeavesTheInnerHandler [
	self
		assert: ([ ([ Warning signal ] on: Warning do: [ :each | each return: each outer ]) + 1 ] on: Warning do: [ :each | each resume: 10 ])
		equals: 11
]

{ #category : #tests }
ExceptionTest >> testOuterWithoutHandler [
	self assert: ([ Notification signal ] on: Notification do: [ :each | { each outer } ]) equals: #(nil)
]

{ #category : #tests }
ExceptionTest >> testIsNested [
	self deny: ([ Notification signal ] on: Notification do: [ :each | each isNested ]).
	self assert: ([ [ Notification signal ] on: Notification do: [ :each | each isNested ] ] on: Notification do: [ nil ])
]

{ #category : #tests }
ExceptionTest >> testResignalAsSeesInnerHandlers [
	self
		assert: ([ [ Error signal + 1 ] on: Warning do: [ :each | each resume: 1 ] ] on: Error do: [ :each | each resignalAs: Warning new ])
		equals: 2
]

{ #category : #tests }
ExceptionTest >> testHandlerSeesOnlyOuterHandlers [
	self
		assert: ([ [ [ Warning signal ] on: Error do: [ #inner ] ] on: Warning , Error do: [ Error signal ] ] on: Error do: [ #outer ])
		equals: #outer
]

{ #category : #tests }
ExceptionTest >> testHandlerInsideHandler [
	self assert: ([ Error signal ] on: Error do: [ :first | [ 1 / 0 ] on: Error do: [ :second | first return: 7 ]. 8 ]) equals: 7
]

{ #category : #tests }
ExceptionTest >> testSameExceptionSignalledInItsHandler [
	self assert: ([ Error signal ] on: Error do: [ :error | error return: ([ error signal ] on: Error do: [ :again | again return: 1 ]) + 1 ]) equals: 2
]

{ #category : #tests }
ExceptionTest >> testHandlingOutsideAHandlerIsAnError [
	| stale |
	stale := [ Warning signal ] on: Warning do: [ :each | each ].
	self should: [ stale return: 1 ] raise: Error.
	self should: [ stale resume: 1 ] raise: Error.
	self should: [ stale retry ] raise: Error
]

{ #category : #tests }
ExceptionTest >> testSets [
	self assert: ([ Halt signal ] on: ZeroDivide , Warning , Halt do: [ :each | each class ]) equals: Halt.
	self assert: (Error - ZeroDivide handles: Error new).
	self deny: (Error - ArithmeticError handles: ZeroDivide new).
	self assert: (Error - ArithmeticError , ZeroDivide handles: ZeroDivide new)
]

{ #category : #tests }
ExceptionTest >> testTwoHandlers [
	self assert: ([ Warning signal ] on: Error do: [ 1 ] on: Warning do: [ 2 ]) equals: 2
]

{ #category : #tests }
ExceptionTest >> testSelectorThatIsNoExceptionHandlesNothing [
	self should: [ [ Error signal ] on: nil do: [ 1 ] ] raise: Error
]

{ #category : #tests }
ExceptionTest >> testTexts [
	self assert: Error new messageText equals: nil.
	self assert: Error new description equals: 'Error'.
	self should: [ self error: 'oops' ] raise: Error withExceptionDo: [ :error |
		self assert: { error messageText. error description. error tag } equals: #('oops' 'Error: oops' 'oops').
		self assert: error receiver identicalTo: self ]
]

{ #category : #tests }
ExceptionTest >> testIfError [
	self assert: ([ Error signal: 'oops' ] ifError: [ :text | text ]) equals: 'Error: oops'
]

{ #category : #tests }
ExceptionTest >> testUnhandledErrorIsASecondChance [
	[ [ 1 / 0 ] on: UnhandledError do: [ :each | log add: each exception class ] ] forkAndWait.
	[ log add: ([ nil frobnicate ] on: UnhandledError do: [ :each | each resume: 3 ]) ] forkAndWait.
	self assertLog: { ZeroDivide. 3 }
]

{ #category : #tests }
ExceptionTest >> testUnhandledErrorEndsItsProcess [
	| previous |
	previous := Smalltalk unhandledErrorHandler.
	Smalltalk unhandledErrorHandler: [ :error | log add: error messageText ].
	[ [ [ Error signal: 'lost'. log add: #continued ] ensure: [ log add: #unwound ] ] forkAndWait ]
		ensure: [ Smalltalk unhandledErrorHandler: previous ].
	self assertLog: #('lost' #unwound)
]

{ #category : #tests }
ExceptionTest >> testSignalInHotLoop [
	| total |
	total := 0.
	1 to: 5000 do: [ :each | total := total + ([ each odd ifTrue: [ Error signal ]. 2 ] on: Error do: [ 1 ]) ].
	self assert: total equals: 7500
]

{ #category : #tests }
ExceptionTest >> testSignalFromDeepDown [
	self should: [ self failAtDepth: 20000 ] raise: ZeroDivide
]

{ #category : #tests }
ExceptionTest >> testStandardErrors [
	self should: [ self halt ] raise: Halt.
	self should: [ Object new assert: [ false ] ] raise: AssertionFailure.
	self should: [ self deprecated: 'no more' ] raise: Deprecation.
	self should: [ self subclassResponsibility ] raise: SubclassResponsibility.
	self should: [ Boolean new ] raise: ShouldNotImplement
]

{ #category : #private }
ExceptionTest >> failAtDepth: depth [
	^ depth = 0 ifTrue: [ 1 / 0 ] ifFalse: [ self failAtDepth: depth - 1 ]
]
