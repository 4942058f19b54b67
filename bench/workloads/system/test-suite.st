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
	"As in Cuis's own CI script."
	SystemDictionary classPool at: #DoingStartup put: false.
	suite := TestSuite new.
	TestCase allSubclasses do: [:each | each isAbstract ifFalse: [each addToSuiteFromSelectors: suite]]!

run
	"Some tests count on running in the interface's process, and others on there being no handler around them."
	| caller count |
	caller := thisContext swapSender: nil.
	count := suite run runCount.
	thisContext swapSender: caller.
	^ count!

expected
	^ suite tests size! !
