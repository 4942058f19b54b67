"Fills, searches and empties Dictionaries and Sets with strings and integers as keys."!

BenchWorkload subclass: #HashingWorkload
	instanceVariableNames: 'numbers words'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!HashingWorkload methodsFor: 'running'!
setUp
	numbers := self numbers: 5000.
	words := self words: 5000!

run
	| counts seen total |
	counts := Dictionary new.
	words do: [:each | counts at: each put: (counts at: each ifAbsent: [0]) + 1].
	total := words inject: 0 into: [:sum :each | sum + (counts at: each)].
	seen := Set new.
	numbers do: [:each | seen add: each \\ 9973 * 31].
	numbers do: [:each | each odd ifTrue: [seen remove: each \\ 9973 * 31 ifAbsent: []]].
	^ {counts size. total. seen size}!

expected
	^ #(4301 6634 1745)! !
