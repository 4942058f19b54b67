"
I run a suite for the command line. Each test gets a process of its own and a time limit, so that
one that hangs or ends its process does not stop the rest, and an unhandled error in a process that
it forks counts against it. Progress goes to standard error; defects and totals to standard output.
"
Class {
	#name : #TestRunner,
	#superclass : #Object,
	#instVars : [
		'progress',
		'report',
		'timeLimit'
	],
	#category : #SUnit
}

{ #category : #running }
TestRunner class >> runMatching: aPattern [
	"Answer the TestResult."
	^ self new run: (TestSuite matching: aPattern)
]

{ #category : #initialization }
TestRunner >> initialize [
	progress := Smalltalk stderr.
	report := Smalltalk stdout
]

{ #category : #accessing }
TestRunner >> progress: aStream [
	progress := aStream
]

{ #category : #accessing }
TestRunner >> report: aStream [
	report := aStream
]

{ #category : #accessing }
TestRunner >> timeLimit: seconds [
	"Overrides the limit of each test class."
	timeLimit := seconds
]

{ #category : #running }
TestRunner >> run: aSuite [
	| result class |
	result := TestResult new.
	aSuite runEachWith: [ :test |
		test class == class ifFalse: [
			class ifNotNil: [ progress lf ].
			progress print: (class := test class); space ].
		progress nextPut: (self markFor: (result add: (self outcomeOf: test))) ].
	class ifNil: [ progress nextPutAll: 'No test matches' ].
	progress lf.
	self summarize: result.
	^ result
]

{ #category : #private }
TestRunner >> outcomeOf: aTestCase [
	| outcome previousHandler |
	outcome := TestOutcome for: aTestCase.
	previousHandler := Smalltalk unhandledErrorHandler.
	Smalltalk unhandledErrorHandler: [ :exception | outcome record: exception ].
	[ [ self supervise: outcome ] valueAt: Processor highIOPriority ]
		ensure: [ Smalltalk unhandledErrorHandler: previousHandler ].
	^ outcome
]

{ #category : #private }
TestRunner >> supervise: anOutcome [
	| done process seconds |
	done := Semaphore new.
	seconds := timeLimit ifNil: [ anOutcome test class timeLimit ].
	process := [
		[ anOutcome run ] ifCurtailed: [
			anOutcome end: #error message: 'The process of the test was terminated' stackTrace: ''.
			done signal ].
		done signal ] forkAt: Processor userSchedulingPriority named: anOutcome test printString.
	(done waitTimeoutSeconds: seconds) ifFalse: [ ^ self ].
	anOutcome end: #error message: 'Timed out after ' , seconds printString , ' s' stackTrace: process stackTrace.
	"Its unwind blocks may hang too, so they get a limit of their own."
	process suspend.
	[ process terminate ] forkAt: Processor userSchedulingPriority.
	(done waitTimeoutSeconds: (seconds min: 5)) ifTrue: [ process suspend ]
]

{ #category : #private }
TestRunner >> markFor: anOutcome [
	^ '.FEs' at: (#(passed failed error skipped) indexOf: anOutcome status)
]

{ #category : #private }
TestRunner >> summarize: aResult [
	aResult outcomes do: [ :each | each isDefect ifTrue: [ report print: each; lf; nextPutAll: each stackTrace ] ].
	((aResult outcomes select: [ :each | each status == #skipped ]) collect: [ :each | each message ]) asBag
		doWithOccurrences: [ :reason :count | report print: count; nextPutAll: ' skipped: '; nextPutAll: reason; lf ].
	report print: aResult; lf
]
