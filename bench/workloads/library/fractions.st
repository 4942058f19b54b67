"Exact arithmetic on fractions: many with small terms, and one sum whose terms grow large."!

BenchWorkload subclass: #FractionsWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!FractionsWorkload methodsFor: 'running'!
run
	| above harmonic |
	above := 0.
	1 to: 60 do: [:a |
		1 to: 60 do: [:b |
			(a / 7 + (b / 11)) * (3 / 4) - (a / (b + 1)) > (5 / 2) ifTrue: [above := above + 1]]].
	harmonic := (1 to: 60) inject: 0 into: [:sum :each | sum + (1 / each)].
	^ {above. harmonic denominator \\ 1000003}!

expected
	^ #(2528 684085)! !
