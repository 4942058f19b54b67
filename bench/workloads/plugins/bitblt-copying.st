"Fills a screen, and copies a window onto it at 32 bits and at 8."!

BenchWorkload subclass: #BitbltCopyingWorkload
	instanceVariableNames: 'steps screen'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BitbltCopyingWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := Trial new prepare.
	screen := trial formWidth: 640 height: 480 depth: 32.
	steps := {
		(Record from: nil to: screen rule: 3) at: 3 put: (trial words: 1); yourself.
		(Record from: (trial formWidth: 500 height: 400 depth: 32) to: screen rule: 3) at: 5 put: 7; yourself.
		(Record from: (trial formWidth: 500 height: 400 depth: 8) to: (trial formWidth: 640 height: 480 depth: 8) rule: 25)
			at: 5 put: 7;
			yourself }!

run
	steps do: [:each | each copyBits].
	^ Trial sample: screen bits!

expected
	^ 13835! !
