"
One test: a method whose selector starts with test, run on a fresh instance between setUp and
tearDown. A class runs the tests that it defines and those of its abstract superclasses.
"
Class {
	#name : #TestCase,
	#superclass : #TestAsserter,
	#instVars : [
		'testSelector'
	],
	#category : #SUnit
}

{ #category : #'instance creation' }
TestCase class >> selector: aSymbol [
	^ self new setTestSelector: aSymbol
]

{ #category : #accessing }
TestCase class >> isAbstract [
	^ self == TestCase
]

{ #category : #accessing }
TestCase class >> resources [
	"The TestResource classes that my tests need."
	^ #()
]

{ #category : #accessing }
TestCase class >> timeLimit [
	"The seconds that one of my tests may take under TestRunner."
	^ 30
]

{ #category : #accessing }
TestCase class >> testSelectors [
	| selectors |
	selectors := self selectors select: [ :each | (each beginsWith: 'test') and: [ each numArgs = 0 ] ].
	(superclass isAbstract and: [ superclass ~~ TestCase ]) ifTrue: [ selectors := selectors , superclass testSelectors ].
	^ selectors asSet asArray sort
]

{ #category : #accessing }
TestCase class >> suite [
	self isAbstract ifTrue: [ ^ TestSuite new ].
	^ TestSuite new addTests: (self testSelectors collect: [ :each | self selector: each ]); yourself
]

{ #category : #running }
TestCase class >> run [
	^ self suite run
]

{ #category : #running }
TestCase class >> run: aSymbol [
	^ (self selector: aSymbol) run
]

{ #category : #accessing }
TestCase >> selector [
	^ testSelector
]

{ #category : #accessing }
TestCase >> expectedFailures [
	"The selectors of the tests that are known to fail."
	^ #()
]

{ #category : #accessing }
TestCase >> isExpectedToFail [
	^ (self expectedFailures includes: testSelector) or: [
		(self class lookupSelector: testSelector) ifNil: [ false ] ifNotNil: [ :method | method hasPragmaNamed: #expectedFailure ] ]
]

{ #category : #running }
TestCase >> setUp [
	"Prepare what the test needs."
]

{ #category : #running }
TestCase >> tearDown [
	"Release what setUp took. Runs even if the test fails."
]

{ #category : #running }
TestCase >> run [
	^ (TestSuite new addTest: self; yourself) run
]

{ #category : #running }
TestCase >> run: aResult [
	aResult add: (TestOutcome of: self)
]

{ #category : #running }
TestCase >> runCase [
	"Run without catching anything."
	self class resources do: [ :each | each current ].
	[ self setUp; performTest ] ensure: [ self tearDown ]
]

{ #category : #running }
TestCase >> performTest [
	self perform: testSelector
]

{ #category : #printing }
TestCase >> printOn: aStream [
	aStream print: self class; nextPutAll: '>>'; nextPutAll: testSelector asString
]

{ #category : #private }
TestCase >> setTestSelector: aSymbol [
	testSelector := aSymbol
]
