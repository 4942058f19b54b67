"Multiplies, divides, adds and shifts integers of thousands of digits in LargeIntegers."!

BenchWorkload subclass: #BigNumbersWorkload
	instanceVariableNames: 'a b'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BigNumbersWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := NumberTrial new prepare.
	a := trial integerOfWords: 400.
	b := trial integerOfWords: 300!

run
	| product |
	product := (a primDigitMultiplyNegative: b with: false) primDigitAdd: (a primDigitBitShiftMagnitude: 77).
	^ (product primDigitDivNegative: b with: false) first basicAt: 100!

expected
	^ 246! !
