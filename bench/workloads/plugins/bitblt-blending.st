"Blends a translucent picture over a background, by both rules for that."!

BenchWorkload subclass: #BitbltBlendingWorkload
	instanceVariableNames: 'steps screen'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BitbltBlendingWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := Trial new prepare.
	screen := trial formWidth: 320 height: 240 depth: 32.
	steps := #(3 24 34) collect: [:rule | Record from: (trial formWidth: 320 height: 240 depth: 32) to: screen rule: rule]!

run
	steps do: [:each | each copyBits].
	^ Trial sample: screen bits!

expected
	^ 21960! !
