"The first half of tinyBenchmarks: the image's own prime sieve, nominally 500,000 bytecodes a round."!

BenchWorkload subclass: #TinyBytecodesWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!TinyBytecodesWorkload methodsFor: 'running'!
isAvailable
	^ 0 respondsTo: #benchmark!

run
	^ 40 benchmark!

operations
	^ 40 * 500000!

expected
	^ 1028! !
