"Integrates a function passed as a block, and takes the mean and deviation of an Array of floats."!

BenchWorkload subclass: #FloatsWorkload
	instanceVariableNames: 'readings'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!FloatsWorkload methodsFor: 'running'!
setUp
	readings := (self numbers: 20000) collect: [:each | each / 256.0]!

integrate: aBlock steps: count
	| width area |
	width := 1.0 / count.
	area := 0.0.
	1 to: count do: [:step | area := area + ((aBlock value: step - 0.5 * width) * width)].
	^ area!

run
	| pi mean variance |
	pi := self integrate: [:x | (1.0 - x squared) sqrt * 4.0] steps: 40000.
	mean := (readings inject: 0.0 into: [:sum :each | sum + each]) / readings size.
	variance := (readings inject: 0.0 into: [:sum :each | sum + (each - mean) squared]) / readings size.
	^ {pi. mean. variance sqrt} collect: [:each | (each * 1000000) rounded]!

expected
	^ #(3141593 127856905 73576625)! !
