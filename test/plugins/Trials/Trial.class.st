"
Calls primitives on seeded random inputs, and folds all that they answer and write into a checksum, which must be
the same on every VM. Each method of a subclass whose name starts with 'try' is one case of a trial.
	--send Trial report          a line for each trial
	--send Trial report: NAME    the lines of one subclass
	--send Trial trace: tryXyz   a line for each case of one trial, to find where two VMs part
	--send Trial abuse: NAME     the same calls with one value spoilt in each, which a native VM does not survive
"
Class {
	#name : #Trial,
	#superclass : #Object,
	#instVars : [ 'seed', 'noise', 'checksum', 'failures', 'case', 'remark' ],
	#category : #Trials
}

Trial class >> report [
	(self subclasses sorted: [ :a :b | a name < b name ]) do: [ :each | self report: each name ]
]

Trial class >> report: className [
	| class |
	class := Smalltalk classNamed: className.
	class trials do: [ :each |
		Smalltalk stdout showCr: class name , ' ' , each , ' ' , (class new run: each tracing: false) ]
]

Trial class >> trace: selector [
	(self subclasses detect: [ :each | each includesSelector: selector asSymbol ]) new run: selector asSymbol tracing: true
]

Trial class >> abuse: className [
	"Answer how many calls failed. All that matters is that the VM lives, and its heap is whole."
	| class |
	class := Smalltalk classNamed: className.
	^ class trials inject: 0 into: [ :sum :each | sum + (class new abuse: each) ]
]

Trial class >> sample: words [
	"For the benchmark: a quick checksum. It takes only high bits, as SqueakJS rounds some low ones another way."
	^ (1 to: words size by: words size // 13 + 1) inject: 0 into: [ :sum :index | | word |
		word := words at: index.
		sum * 3 + (word >> 28 * 16) + (word >> 12 bitAnd: 15) \\ 65521 ]
]

Trial class >> greenOf: pixels [
	"For the benchmark, where SqueakJS draws some pixels another way: the mean of a sample, without its last bit."
	| places |
	places := 1 to: pixels size by: pixels size // 100 + 1.
	^ (places inject: 0 into: [ :sum :index | sum + ((pixels at: index) >> 8 bitAnd: 255) ]) // places size // 2
]

Trial class >> trials [
	^ (self selectors select: [ :each | each beginsWith: 'try' ]) sorted
]

Trial >> abuse: selector [
	self prepare.
	Record saboteur: [ :record :primitive :arguments | | action answer |
		action := [ record perform: primitive withArguments: arguments ].
		answer := (self oneIn: self spoilingRarity)
			ifTrue: [ self spoil: (((record isKindOf: Record) not or: [ record isEmpty or: [ self oneIn: 2 ] ]) ifTrue: [ arguments ] ifFalse: [ record ]) during: action ]
			ifFalse: [ action value ].
		answer == #failed ifTrue: [ failures := failures + 1 ].
		answer ].
	1 to: self caseCount do: [ :index |
		case := index.
		[ self perform: selector ] on: Error do: [ :error | ] ].
	Smalltalk garbageCollect.
	^ failures
]

Trial >> spoilingRarity [
	^ 1
]

Trial >> spoil: holder during: action [
	"Replace one value, at any depth, for the time of the action."
	| index kept |
	holder isEmpty ifTrue: [ ^ action value ].
	index := self from: 1 to: (holder size min: (self any: #(60 9999))).
	kept := holder at: index.
	(((kept isKindOf: Array) or: [ kept isKindOf: Bitmap ]) and: [ (self oneIn: 3) not ]) ifTrue: [
		^ self spoil: kept during: action ].
	holder at: index put: ((holder isKindOf: Bitmap) ifTrue: [ self extreme bitAnd: 16rFFFFFFFF ] ifFalse: [ self junk ]).
	^ action ensure: [ holder at: index put: kept ]
]

Trial >> extreme [
	^ self any: #(0 -1 1 3 -33 70000 -70000 16r7FFFFFFF -16r80000000 16r40000000 16r20000001 16rFFFFFFFFFFFFFFF -16r1000000000000000)
]

Trial >> junk [
	(self oneIn: 2) ifTrue: [ ^ self extreme ].
	^ self any: {
		nil. true. $a. 1.0e30. Float nan. 1 bitShift: 70. Array new. Array new: 20. Bitmap new. Bitmap new: 1. ByteArray new: 3.
		self extreme @ self extreme. thisContext. [ self ] }
]

Trial >> prepare [
	checksum := failures := 0.
	seed := 1.
	noise := Bitmap new: 16384.
	1 to: noise size do: [ :index | noise at: index put: (self below: 65536) * 65536 + (self below: 65536) ]
]

Trial >> caseCount [
	^ 100
]

Trial >> run: selector tracing: isTracing [
	self prepare.
	1 to: self caseCount do: [ :index |
		case := index.
		seed := (noise at: index) \\ 2147483646 + 1.
		isTracing ifTrue: [ checksum := 0 ].
		self perform: selector.
		isTracing ifTrue: [ Smalltalk stdout showCr: index printString , ' ' , checksum printString , ' ' , remark printString ] ].
	^ checksum printString , ' with ' , failures printString , ' failures'
]

Trial >> below: limit [
	seed := seed * 48271 \\ 2147483647.
	^ seed // 7 \\ limit
]

Trial >> from: lowest to: highest [
	^ lowest + (self below: highest - lowest + 1)
]

Trial >> oneIn: count [
	^ (self below: count) = 0
]

Trial >> any: choices [
	^ choices at: (self from: 1 to: choices size)
]

Trial >> word [
	^ noise at: (self from: 1 to: noise size)
]

Trial >> words: count [
	| words |
	words := Bitmap new: count.
	1 to: count by: 8192 do: [ :start |
		words replaceFrom: start to: (start + 8191 min: count) with: noise startingAt: (self from: 1 to: 8192) ].
	^ words
]

Trial >> wordsOf: integers [
	| words |
	words := Bitmap new: integers size.
	integers withIndexDo: [ :each :index | words at: index put: (each bitAnd: 16rFFFFFFFF) ].
	^ words
]

Trial >> shortsOf: integers [
	^ self wordsOf: ((1 to: integers size by: 2) collect: [ :index |
		((integers at: index) bitAnd: 16rFFFF) + ((integers at: index + 1 ifAbsent: [ 0 ]) bitShift: 16) ])
]

Trial >> singles: count [
	"The bits of floats between 1/2 and 2, of either sign."
	^ Singles withAll: ((1 to: count) collect: [ :each | (self word bitAnd: 16r80FFFFFF) bitOr: 16r3F000000 ])
]

Trial >> bytes: count [
	^ ((1 to: count) collect: [ :each | self below: 256 ]) asByteArray
]

Trial >> pixels: count [
	"Random words, with the values that rules treat specially made common."
	| words masks |
	words := self words: count.
	masks := #(0 0 16rFFFFFF 16rFFFF 16rFFFF0000 16rFF00FF00 16r0F0F33F0).
	count // 4 timesRepeat: [ | index |
		index := self from: 1 to: count.
		words at: index put: ((self oneIn: 4)
			ifTrue: [ (words at: index) bitOr: 16rFF000000 ]
			ifFalse: [ (words at: index) bitAnd: (self any: masks) ]) ].
	^ words
]

Trial >> formWidth: width height: height depth: depth [
	^ (Form new: 5)
		at: 1 put: (self pixels: width * depth abs + 31 // 32 * height);
		at: 2 put: width;
		at: 3 put: height;
		at: 4 put: depth;
		yourself
]

Trial >> call: name on: record with: arguments [
	| answer |
	answer := Record call: name on: record with: arguments.
	answer == #failed ifTrue: [ failures := failures + 1 ].
	^ answer
]

Trial >> call: name with: arguments [
	^ self call: name on: (Record new: 0) with: arguments
]

Trial >> note: value [
	value isInteger ifTrue: [ ^ checksum := checksum * 1000003 + value + 1 \\ 4294967291 ].
	(value isCollection and: [ value isSymbol not ])
		ifTrue: [ 1 to: value basicSize do: [ :index | self note: (value basicAt: index) ] ]
		ifFalse: [ value printString do: [ :each | self note: each value ] ]
]
