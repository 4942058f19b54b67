"The second half of tinyBenchmarks: the image's own Fibonacci recursion, which answers its count of sends."!

BenchWorkload subclass: #TinySendsWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!TinySendsWorkload methodsFor: 'running'!
isAvailable
	^ 0 respondsTo: #benchFib!

run
	^ 28 benchFib!

operations
	^ self expected!

expected
	^ 1028457! !
