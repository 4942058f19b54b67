"Compiles and runs small programs with the image's own compiler."!

BenchWorkload subclass: #CompilingWorkload
	instanceVariableNames: 'programs'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!CompilingWorkload methodsFor: 'running'!
isAvailable
	^ (Compiler respondsTo: #isAvailable) not or: [Compiler isAvailable]!

setUp
	programs := (1 to: 10) collect: [:limit |
		'| total names table |
		total := 0.
		names := #(#north #east #south #west).
		table := Dictionary new.
		names do: [:each | table at: each put: each size].
		1 to: ', limit printString, ' do: [:step | | name |
			name := names at: step \\ names size + 1.
			(step even and: [(table at: name) > 4])
				ifTrue: [total := total + (table at: name ifAbsent: [0])]
				ifFalse: [total := total + (step * 2 max: 3)]].
		[total > 50] whileTrue: [total := total - 7].
		(OrderedCollection new add: total; add: ''done'' size; yourself) inject: 0 into: [:sum :each | sum + each]']!

run
	^ programs inject: 0 into: [:sum :each | sum + (Compiler evaluate: each)]!

expected
	^ 339! !
