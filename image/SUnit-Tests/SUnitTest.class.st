"
The test framework, run on SampleCase.
"
Class {
	#name : #SUnitTest,
	#superclass : #TestCase,
	#instVars : [
		'report'
	],
	#category : #'SUnit-Tests'
}

{ #category : #tests }
SUnitTest >> testOutcomes [
	| result |
	result := (self suiteOf: #(passing failing erring skipping knownToFail wronglyKnownToFail)) run.
	self assert: (result outcomes collect: [ :each | each status ]) asArray equals: #(passed failed error skipped passed failed).
	self assert: result printString equals: '2 passed, 3 failed'.
	self assert: result outcomes second message equals: 'Expected 3 but got 2'.
	self assert: result exitCode equals: 1
]

{ #category : #tests }
SUnitTest >> testTearDownRunsAfterAFailure [
	| case |
	case := SampleCase selector: #failing.
	case run.
	self assert: case log asArray equals: #(setUp tearDown)
]

{ #category : #tests }
SUnitTest >> testResourceIsSharedThenReleased [
	| resources |
	resources := (self suiteOf: #(passing passing)) run passed collect: [ :each | each log second ].
	self assert: resources first identicalTo: resources last.
	self deny: resources first isOpen
]

{ #category : #tests }
SUnitTest >> testEachAssertionCanFail [
	{ [ self assert: false ]. [ self assert: nil ]. [ self deny: true ]. [ self deny: nil ].
	[ self deny: 1 equals: 1 ]. [ self assert: 'a' copy identicalTo: 'a' copy ]. [ self assert: 1.0 closeTo: 1.1 ].
	[ self assertEmpty: #(1) ]. [ self assertCollection: #(1 1 2) hasSameElements: #(1 2 2) ].
	[ self should: [ 1 ] raise: Error ]. [ self shouldnt: [ 1 / 0 ] raise: Error ] }
		do: [ :each | self assert: ([ each value. #passed ] on: TestFailure do: [ #failed ]) equals: #failed ]
]

{ #category : #tests }
SUnitTest >> testMatching [
	self assert: ((TestSuite matching: 'SUnitTest>>*Matching') tests collect: [ :each | each selector ]) asArray equals: #(testMatching).
	self assert: (TestSuite matching: 'SUnit-Tests') tests size equals: self class testSelectors size.
	self assert: (TestSuite matching: 'no such test') run exitCode equals: 1
]

{ #category : #tests }
SUnitTest >> testRunnerGoesOnAfterTrouble [
	| result |
	result := self runner run: (self suiteOf: #(quitting erringElsewhere skipping failing passing)).
	self assert: (result errors collect: [ :each | each selector ]) asArray equals: #(quitting erringElsewhere).
	self assert: (report contents lines last: 2) asArray equals: #('1 skipped: not today' '1 passed, 3 failed').
	self assert: (report contents includesSubstring: '  SampleCase>>failing (')
]

{ #category : #tests }
SUnitTest >> testRunnerStopsAHangingTest [
	| outcome |
	outcome := (self runner timeLimit: 1 / 4; run: (self suiteOf: #(hanging))) outcomes first.
	self assert: (outcome message beginsWith: 'Timed out').
	self assert: outcome test log last equals: #tearDown
]

{ #category : #private }
SUnitTest >> suiteOf: selectors [
	^ TestSuite new addTests: (selectors collect: [ :each | SampleCase selector: each ])
]

{ #category : #private }
SUnitTest >> runner [
	^ TestRunner new progress: String new writeStream; report: (report := String new writeStream)
]

{ #category : 'tests' }
SUnitTest >> testAsserterWorksOutsideACase [
	self should: [ TestAsserter new assertCollection: #( 1 ) includesAll: #( 2 ) ] raise: TestResult failure.
	self should: [ TestAsserter new skip ] raise: TestSkipped
]

{ #category : 'tests' }
SUnitTest >> testResultCountsOutcomes [
	| result |
	result := TestResult new.
	self assert: result exitCode equals: 1.
	#( failing erring skipping ) do: [ :each | result add: (TestOutcome of: (SampleCase selector: each)) ].
	SampleResource reset.
	self assert: { result runCount. result failureCount. result errorCount. result skippedCount. result hasPassed } equals: #( 2 1 1 1 false )
]
