"
How one test ended: #passed, #failed (an assertion), #error or #skipped. The first thing that goes
wrong decides.
"
Class {
	#name : #TestOutcome,
	#superclass : #Object,
	#instVars : [
		'test',
		'status',
		'message',
		'stackTrace',
		'microseconds'
	],
	#category : #SUnit
}

{ #category : #'instance creation' }
TestOutcome class >> of: aTestCase [
	^ (self for: aTestCase) run
]

{ #category : #'instance creation' }
TestOutcome class >> for: aTestCase [
	^ self new setTest: aTestCase
]

{ #category : #accessing }
TestOutcome >> test [
	^ test
]

{ #category : #accessing }
TestOutcome >> status [
	^ status
]

{ #category : #accessing }
TestOutcome >> message [
	^ message
]

{ #category : #accessing }
TestOutcome >> stackTrace [
	^ stackTrace
]

{ #category : #accessing }
TestOutcome >> microseconds [
	^ microseconds
]

{ #category : #accessing }
TestOutcome >> isDefect [
	^ status == #failed or: [ status == #error ]
]

{ #category : #running }
TestOutcome >> run [
	| start |
	start := Smalltalk utcMicroseconds.
	[ test runCase ]
		on: TestFailure , TestSkipped , Error , UnhandledError
		do: [ :exception | self record: exception ].
	microseconds := Smalltalk utcMicroseconds - start.
	test isExpectedToFail ifTrue: [ self invert ]
]

{ #category : #running }
TestOutcome >> record: anException [
	| exception |
	exception := (UnhandledError handles: anException) ifTrue: [ anException exception ] ifFalse: [ anException ].
	(TestSkipped handles: exception) ifTrue: [ ^ self end: #skipped message: exception messageText stackTrace: '' ].
	(TestFailure handles: exception) ifTrue: [
		^ self end: #failed message: exception messageText asString stackTrace: (self stackOfTestIn: exception) ].
	self
		end: #error
		message: ([ exception description ] on: Error do: [ :error | exception class name ])
		stackTrace: (self stackOfTestIn: exception)
]

{ #category : #running }
TestOutcome >> end: aStatus message: aString stackTrace: aStackTrace [
	status == #passed ifFalse: [ ^ self ].
	status := aStatus.
	message := aString.
	stackTrace := aStackTrace
]

{ #category : #printing }
TestOutcome >> printOn: aStream [
	aStream print: test; space; nextPutAll: status.
	message ifNotNil: [ aStream nextPutAll: ': '; nextPutAll: message ]
]

{ #category : #private }
TestOutcome >> setTest: aTestCase [
	test := aTestCase.
	status := #passed.
	stackTrace := ''.
	microseconds := 0
]

{ #category : #private }
TestOutcome >> invert [
	self isDefect ifFalse: [ ^ self end: #failed message: 'Passed, but is expected to fail' stackTrace: '' ].
	status := #passed.
	message := nil
]

{ #category : #private }
TestOutcome >> stackOfTestIn: anException [
	"The frames of the assertions above the test and of the runner below it say nothing."
	| top depth |
	top := anException signalerContext findContextSuchThat: [ :each | each methodClass ~~ TestAsserter ].
	depth := 0.
	top findContextSuchThat: [ :each | each methodClass == TestCase or: [ (depth := depth + 1) >= 30 ] ].
	^ String streamContents: [ :stream | top printStackOn: stream limit: depth ]
]
