"Compiles every method of the image from its source, and installs it."!

BenchWorkload subclass: #RecompilingWorkload
	instanceVariableNames: 'behaviors'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!RecompilingWorkload methodsFor: 'running'!
isAvailable
	^ Object respondsTo: #recompile:from:!

setUp
	behaviors := OrderedCollection new.
	Smalltalk allClasses do: [:each | each category = 'Bench' ifFalse: [behaviors add: each; add: each class]]!

run
	| replaced |
	replaced := 0.
	behaviors do: [:behavior |
		behavior selectors do: [:selector | | old |
			old := behavior compiledMethodAt: selector.
			behavior recompile: selector from: behavior.
			(behavior compiledMethodAt: selector) == old ifFalse: [replaced := replaced + 1]]].
	^ replaced!

expected
	^ behaviors inject: 0 into: [:sum :each | sum + each selectors size]! !
