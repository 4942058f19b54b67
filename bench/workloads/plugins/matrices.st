"Composes transformations and maps points in Matrix2x3Plugin."!

BenchWorkload subclass: #MatricesWorkload
	instanceVariableNames: 'a b product'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!MatricesWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := Trial new prepare.
	a := trial singles: 6.
	b := trial singles: 6.
	product := a copy!

run
	| sum |
	sum := 0.
	1 to: 5000 do: [:each |
		a composeMatrix: b with: product.
		sum := sum + (product transformPoint: each @ 7) x].
	^ sum // 100!

expected
	^ 229848! !
