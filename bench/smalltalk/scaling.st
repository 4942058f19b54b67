"The work that bench/scaling.ts times at several sizes. Each piece answers how much it did."!

Object subclass: #Scaling
	instanceVariableNames: ''
	classVariableNames: 'Ballast'
	poolDictionaries: ''
	category: 'Bench'!

!Scaling class methodsFor: 'large heaps'!
fill: megabytes
	"Each megabyte is a chain of small objects, 40 bytes on average, which also points into the one before."
	| chain earlier |
	Ballast := (1 to: megabytes) collect: [:each |
		earlier := chain.
		chain := nil.
		1 to: 8738 do: [:index | chain := {chain. earlier. index @ each. String new: 40. index}].
		chain].
	^ megabytes!

ballast
	^ Ballast size!

churn: count
	"Makes garbage, of which a thousand objects are alive at any time."
	| recent |
	recent := Array new: 1000.
	1 to: count do: [:index | recent at: index \\ 1000 + 1 put: (Array new: 6)].
	^ count!

become: count
	"Old objects trade places with new ones of another size, as a growing method dictionary does."
	| object |
	1 to: count do: [:index |
		object := Ballast at: index \\ Ballast size + 1.
		object become: (object copyFrom: 1 to: 5) , (Array new: 1 - (object size - 5))].
	^ count! !

!Scaling class methodsFor: 'many things'!
processes: count
	| gate done |
	gate := Semaphore new.
	done := 0.
	count timesRepeat: [[gate wait. done := done + 1] forkAt: Processor activePriority + 1].
	count timesRepeat: [gate signal].
	^ done!

sleepers: count
	| gate done |
	gate := Semaphore new.
	done := 0.
	1 to: count do: [:index |
		[(Delay forMilliseconds: index * 7919 \\ 20) wait. done := done + 1. gate signal] fork].
	count timesRepeat: [gate wait].
	^ done!

terminations: count
	| gate all |
	gate := Semaphore new.
	all := (1 to: count) collect: [:each | [gate wait] forkAt: Processor activePriority + 1].
	all do: [:each | each terminate].
	^ all count: [:each | each isTerminated]!

classes: count
	| all |
	all := (1 to: count) collect: [:index |
		Object subclass: ('Made', index printString) asSymbol
			instanceVariableNames: 'a' classVariableNames: '' package: 'Made'].
	^ all count: [:each | each new class == each]!

methods: count
	| done |
	done := 0.
	1 to: count do: [:index | | selector |
		selector := ('made', index printString) asSymbol.
		self class compile: selector, ' ^ self hash * 0 + ', index printString.
		(self perform: selector) = index ifTrue: [done := done + 1].
		self class removeSelector: selector].
	^ done! !
