"Copies pictures of 1, 8 and 16 bits to a screen of 32, the first two through colour maps."!

BenchWorkload subclass: #BitbltConvertingWorkload
	instanceVariableNames: 'steps screen'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BitbltConvertingWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := Trial new prepare.
	screen := trial formWidth: 320 height: 240 depth: 32.
	steps := #(1 8 16) collect: [:depth |
		(Record from: (trial formWidth: 320 height: 240 depth: depth) to: screen rule: (depth = 1 ifTrue: [3] ifFalse: [6]))
			at: 15 put: (depth < 16 ifTrue: [trial words: 1 << depth]);
			yourself]!

run
	steps do: [:each | each copyBits].
	^ Trial sample: screen bits!

expected
	^ 62864! !
