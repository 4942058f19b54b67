"Runs all the SUnit tests that the image holds. Which of them pass is the conformance command's concern."!

BenchWorkload subclass: #TestSuiteWorkload
	instanceVariableNames: 'suite'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!TestSuiteWorkload methodsFor: 'running'!
isAvailable
	^ (TestCase respondsTo: #addToSuiteFromSelectors:) and: [TestCase allSubclasses size > 20]!

setUp
	suite := TestSuite new.
	TestCase allSubclasses do: [:each | each isAbstract ifFalse: [each addToSuiteFromSelectors: suite]]!

run
	"In a process of its own, since some tests count on there being no handler around them."
	| done count |
	done := Semaphore new.
	[count := suite run runCount. done signal] fork.
	done wait.
	^ count!

expected
	^ suite tests size! !
