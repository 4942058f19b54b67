"Sorts numbers and words with sort blocks, and keeps a SortedCollection in order while it grows."!

BenchWorkload subclass: #SortingWorkload
	instanceVariableNames: 'numbers words'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!SortingWorkload methodsFor: 'running'!
setUp
	numbers := self numbers: 6000.
	words := self words: 1000!

run
	| descending byLength growing |
	descending := numbers copy sort: [:a :b | a >= b].
	byLength := words asSortedCollection: [:a :b | a size < b size or: [a size = b size and: [a <= b]]].
	growing := SortedCollection new.
	1 to: 1000 do: [:index | growing add: (numbers at: index)].
	^ {descending at: 1234. byLength at: 500. growing at: 321}!

expected
	^ #(52010 'wsqki' 21333)! !
