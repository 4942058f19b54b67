"Transforms 4,096 points in FFTPlugin."!

BenchWorkload subclass: #FftWorkload
	instanceVariableNames: 'fields'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!FftWorkload methodsFor: 'running'!
setUp
	| trial |
	trial := Trial new prepare.
	fields := {12. 4096. trial singles: 1025. trial wordsOf: (4096 to: 1 by: -1). trial singles: 4096. trial singles: 4096}!

run
	| fft |
	fft := Record of: (fields collect: [:each | each copy]).
	fft fftTransformData: true.
	^ Trial sample: fft last!

expected
	^ 9256! !
