"Multiplies, divides and prints integers of hundreds of digits."!

BenchWorkload subclass: #LargeIntegersWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!LargeIntegersWorkload methodsFor: 'running'!
run
	| factorial previous current power |
	factorial := (1 to: 600) inject: 1 into: [:product :each | product * each].
	previous := 0.
	current := 1.
	3000 timesRepeat: [ | next |
		next := previous + current.
		previous := current.
		current := next].
	power := 3.
	40 timesRepeat: [power := power * power \\ current].
	^ {factorial printString size. factorial // current \\ 1000003. power \\ 1000003. (factorial gcd: current) \\ 1000003}!

expected
	^ #(1409 714782 640640 1)! !
