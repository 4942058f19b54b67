"Adds, multiplies, scales and sums long arrays in FloatArrayPlugin."!

BenchWorkload subclass: #FloatArraysWorkload
	instanceVariableNames: 'a b'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!FloatArraysWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := Trial new prepare.
	a := trial singles: 50000.
	b := trial singles: 50000!

run
	^ ((a copy addArray: b; mulArray: b; mulScalar: 1.5; subArray: a; yourself) dotProduct: b) rounded!

expected
	^ 2897! !
