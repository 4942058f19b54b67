"Builds many short-lived trees and arrays while a larger tree stays alive."!

Object subclass: #BenchTree
	instanceVariableNames: 'left right'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BenchTree methodsFor: 'growing'!
growTo: depth
	depth = 0 ifTrue: [^ self].
	left := BenchTree new growTo: depth - 1.
	right := BenchTree new growTo: depth - 1!

count
	^ left isNil ifTrue: [1] ifFalse: [left count + right count + 1]! !

BenchWorkload subclass: #AllocationWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!AllocationWorkload methodsFor: 'running'!
run
	| lasting total |
	lasting := BenchTree new growTo: 14.
	total := 0.
	100 timesRepeat: [total := total + (BenchTree new growTo: 9) count].
	1 to: 20000 do: [:each | total := total + (Array new: each \\ 16) size].
	^ total + lasting count!

expected
	^ 100 * 1023 + (20000 / 16 * 120) + 32767! !
