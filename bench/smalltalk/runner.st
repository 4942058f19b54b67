"The part of the benchmark that runs inside the image. It times every iteration, checks every answer, and
prints one line for each workload, which bench/measure.ts reads. Each dialect adds BenchRunner class>>emit:."!

Object subclass: #BenchWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BenchWorkload methodsFor: 'running'!
isAvailable
	"Whether this image has what the workload needs."
	^ true!

setUp
	"Builds the input. It runs once and is not timed."!

run
	"Does one iteration and answers a value that depends on all of its work."
	^ self subclassResponsibility!

expected
	^ self subclassResponsibility!

operations
	"The bytecodes or sends in one iteration, for a workload that is reported as a rate."
	^ 0!

numbers: count
	"Scattered integers below 65537, the same in every image."
	| seed |
	seed := 1.
	^ (1 to: count) collect: [:each | seed := seed * 75 + 74 \\ 65537]!

words: count
	"Lowercase words of three to eight letters, the same in every image."
	^ (self numbers: count) collect: [:number | | word |
		word := String new: number \\ 6 + 3.
		1 to: word size do: [:index |
			word at: index put: ('abcdefghijklmnopqrstuvwxyz' at: number \\ (index * 97 + 911) \\ 26 + 1)].
		word]! !

Object subclass: #BenchRunner
	instanceVariableNames: 'workload'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BenchRunner methodsFor: 'timing'!
workload: aWorkload
	workload := aWorkload.
	workload setUp.
	Smalltalk garbageCollect!

microsecondClock
	<primitive: 240>
	^ self primitiveFailed!

iterate
	"Answers the microseconds that one iteration takes."
	| start answer elapsed |
	start := self microsecondClock.
	answer := workload run.
	elapsed := self microsecondClock - start.
	answer = workload expected ifFalse: [
		self error: 'answered ', answer printString, ', not ', workload expected printString].
	^ elapsed!

iterateFor: milliseconds atLeast: count
	| times deadline |
	times := OrderedCollection new.
	deadline := self microsecondClock + (milliseconds * 1000).
	[times size < count or: [self microsecondClock < deadline]] whileTrue: [times add: self iterate].
	^ times!

warmUp: warmUpMilliseconds measure: milliseconds atLeast: count
	"Answers 'measured', the operations, the time of the first iteration, and the warm times.
	An iteration that takes seconds is its own average, so one sample of it is enough."
	| line cold fewest |
	cold := self iterate.
	self iterateFor: warmUpMilliseconds - (cold // 1000) atLeast: 0.
	fewest := cold > 2000000 ifTrue: [1] ifFalse: [count].
	line := WriteStream on: String new.
	line nextPutAll: 'measured '; print: workload operations; space; print: cold.
	(self iterateFor: milliseconds atLeast: fewest) do: [:each | line space; print: each].
	^ line contents! !

!BenchRunner class methodsFor: 'running'!
outcomeOf: className doing: aBlock
	^ [ | workload |
		workload := (Smalltalk at: className asSymbol) new.
		workload isAvailable
			ifTrue: [aBlock value: (self new workload: workload)]
			ifFalse: ['skipped']]
		on: Error
		do: [:error | error return: 'failed ', error description]!

run: plan
	"The plan is words: milliseconds of warm-up, milliseconds to measure, fewest samples, then class names."
	| words limits |
	words := plan substrings asArray.
	limits := (words copyFrom: 1 to: 3) collect: [:each | each asNumber].
	(words copyFrom: 4 to: words size) do: [:className |
		self emit: 'bench ', className, ' ', (self outcomeOf: className doing: [:runner |
			runner warmUp: (limits at: 1) measure: (limits at: 2) atLeast: (limits at: 3)])]!

trace: className
	"Prints the time of each of the first ten iterations as it ends."
	self emit: className, ' ', (self outcomeOf: className doing: [:runner |
		10 timesRepeat: [self emit: (runner iterate / 1000.0) printString, ' ms'].
		'ok'])! !
