"Writes records of numbers and words to a text stream, then reads them back."!

BenchWorkload subclass: #StreamsWorkload
	instanceVariableNames: 'numbers words'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!StreamsWorkload methodsFor: 'running'!
setUp
	numbers := self numbers: 2000.
	words := self words: 2000!

run
	| out in total |
	out := WriteStream on: String new.
	words with: numbers do: [:word :number | out nextPutAll: word; nextPut: $=; print: number; nextPut: $;].
	in := ReadStream on: out contents.
	total := 0.
	[in atEnd] whileFalse: [ | value |
		total := total + (in upTo: $=) size.
		value := 0.
		[in peek isDigit] whileTrue: [value := value * 10 + in next digitValue].
		in skip: 1.
		total := total + value].
	^ total!

expected
	^ 65849072! !
