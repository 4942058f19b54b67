"Enumerates with blocks: select, collect, inject and detect, and an OrderedCollection as a queue."!

BenchWorkload subclass: #CollectionsWorkload
	instanceVariableNames: 'numbers'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!CollectionsWorkload methodsFor: 'running'!
setUp
	numbers := (self numbers: 20000) asOrderedCollection!

run
	| digits queue drained |
	digits := (numbers select: [:each | each even]) collect: [:each | each \\ 1000].
	queue := OrderedCollection new.
	drained := 0.
	(numbers reject: [:each | each \\ 3 = 0]) do: [:each |
		queue addLast: each.
		queue size > 50 ifTrue: [drained := drained + (queue removeFirst \\ 10)]].
	^ {digits inject: 0 into: [:sum :each | sum + each].
		drained.
		numbers detect: [:each | each < 0] ifNone: [0].
		(digits reversed copyFrom: 1 to: 5000) last.
		numbers anySatisfy: [:each | each > 70000]}!

expected
	^ #(4981314 59691 0 842 false)! !
