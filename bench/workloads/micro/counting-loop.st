"The plainest loop there is: its limit is an argument and its result is used."!

BenchWorkload subclass: #CountingLoopWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!CountingLoopWorkload methodsFor: 'running'!
countTo: n
	| acc |
	acc := 0.
	1 to: n do: [:each | acc := acc + 1].
	^ acc!

run
	^ self countTo: 5000000!

expected
	^ 5000000! !
