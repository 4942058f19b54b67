Extension { #name : 'Integer' }

{ #category : '*Math' }
Integer class >> primesUpTo: limit [
	"The primes below the limit."
	^ (2 to: limit - 1) select: [ :each | each isPrime ]
]

{ #category : '*Math' }
Integer >> factorial [
	^ self negative ifTrue: [ self errorOutsideDomainOf: 'factorial' ] ifFalse: [ 1 productUpTo: self ]
]

{ #category : '*Math' }
Integer >> productUpTo: last [
	"Halving the range keeps the factors alike in size."
	| middle product |
	last - self < 8 ifTrue: [
		product := 1.
		self to: last do: [ :each | product := product * each ].
		^ product ].
	middle := self + last // 2.
	^ (self productUpTo: middle) * (middle + 1 productUpTo: last)
]

{ #category : '*Math' }
Integer >> take: count [
	^ (count between: 0 and: self) ifTrue: [ (self - count + 1 productUpTo: self) // count factorial ] ifFalse: [ 0 ]
]

{ #category : '*Math' }
Integer >> gcd: anInteger [
	| a b remainder |
	a := self abs.
	b := anInteger abs.
	[ b = 0 ] whileFalse: [
		remainder := a \\ b.
		a := b.
		b := remainder ].
	^ a
]

{ #category : '*Math' }
Integer >> lcm: anInteger [
	^ self = 0 ifTrue: [ 0 ] ifFalse: [ (self // (self gcd: anInteger) * anInteger) abs ]
]

{ #category : '*Math' }
Integer >> sqrt [
	"Exact for a perfect square."
	| root |
	self highBitOfMagnitude <= 52 ifTrue: [
		root := self asFloat sqrt.
		^ root truncated squared = self ifTrue: [ root truncated ] ifFalse: [ root ] ].
	root := self sqrtFloor.
	^ root squared = self ifTrue: [ root ] ifFalse: [ (self << 64) sqrtFloor floatTimesTwoPower: -32 inexact: true ]
]

{ #category : '*Math' }
Integer >> sqrtFloor [
	| guess next |
	self negative ifTrue: [ ^ self errorOutsideDomainOf: 'sqrt' ].
	self = 0 ifTrue: [ ^ 0 ].
	guess := 1 << (self highBit + 1 // 2).
	[ (next := self // guess + guess // 2) < guess ] whileTrue: [ guess := next ].
	^ guess
]

{ #category : '*Math' }
Integer >> ln [
	| excess |
	excess := self highBitOfMagnitude - 1000.
	^ excess > 0 ifTrue: [ (self >> excess) ln + (excess * 2 ln) ] ifFalse: [ super ln ]
]

{ #category : '*Math' }
Integer >> log [
	^ self highBitOfMagnitude > 1000 ifTrue: [ self log: 10 ] ifFalse: [ super log ]
]

{ #category : '*Math' }
Integer >> raisedTo: exponent modulo: modulus [
	| result |
	result := 1 \\ modulus.
	exponent highBit to: 1 by: -1 do: [ :index |
		result := result * result \\ modulus.
		(exponent bitAt: index) = 1 ifTrue: [ result := result * self \\ modulus ] ].
	^ result
]

{ #category : '*Math' }
Integer >> isPrime [
	"Trial division, then Miller-Rabin on bases that make it certain below 3 * 10^24."
	| divisor |
	self < 4 ifTrue: [ ^ self > 1 ].
	self even ifTrue: [ ^ false ].
	divisor := 3.
	[ divisor < 5000 ] whileTrue: [
		divisor * divisor > self ifTrue: [ ^ true ].
		self \\ divisor = 0 ifTrue: [ ^ false ].
		divisor := divisor + 2 ].
	^ #( 2 3 5 7 11 13 17 19 23 29 31 37 41 ) allSatisfy: [ :base | self isStrongProbablePrimeTo: base ]
]

{ #category : '*Math' }
Integer >> isStrongProbablePrimeTo: base [
	| twos power |
	twos := (self - 1) lowBit - 1.
	power := base raisedTo: self - 1 >> twos modulo: self.
	power = 1 ifTrue: [ ^ true ].
	1 to: twos do: [ :each |
		power = (self - 1) ifTrue: [ ^ true ].
		power := power * power \\ self ].
	^ false
]

{ #category : '*Math' }
Integer >> nextPrime [
	| candidate |
	candidate := self + 1 max: 2.
	[ candidate isPrime ] whileFalse: [ candidate := candidate + 1 ].
	^ candidate
]

{ #category : '*Math' }
Integer >> atRandom [
	^ self atRandom: Random default
]

{ #category : '*Math' }
Integer >> atRandom: aRandom [
	^ aRandom nextInteger: self
]

{ #category : '*Math' }
Integer >> benchFib [
	"A workload of sends; the answer is how many were made."
	^ self < 2 ifTrue: [ 1 ] ifFalse: [ (self - 1) benchFib + (self - 2) benchFib + 1 ]
]

{ #category : '*Math' }
Integer >> benchmark [
	"A workload of about 500,000 bytecodes for each unit of the receiver: the classic sieve, which
	answers 1028, the number of primes up to 8191."
	| size isCandidate primes multiple |
	size := 8190.
	1 to: self do: [ :round |
		primes := 0.
		isCandidate := (Array new: size) atAllPut: true; yourself.
		1 to: size do: [ :index |
			(isCandidate at: index) ifTrue: [
				| prime |
				prime := index + 1.
				multiple := index + prime.
				[ multiple <= size ] whileTrue: [
					isCandidate at: multiple put: false.
					multiple := multiple + prime ].
				primes := primes + 1 ] ] ].
	^ primes
]

{ #category : '*Math' }
Integer >> tinyBenchmarks [
	"Each workload is enlarged until it runs for a second."
	| rounds sieveTime depth sends sendTime |
	rounds := 1.
	[ (sieveTime := Time millisecondsToRun: [ rounds benchmark ]) < 1000 ] whileTrue: [ rounds := rounds * 2 ].
	depth := 28.
	[ (sendTime := Time millisecondsToRun: [ sends := depth benchFib ]) < 1000 ] whileTrue: [ depth := depth + 1 ].
	^ (rounds * 500000 * 1000 // sieveTime) printString , ' bytecodes/sec; ' , (sends * 1000 // sendTime) printString , ' sends/sec'
]

{ #category : '*Math' }
Integer >> printStringRoman [
	| rest |
	(self between: 1 and: 3999) ifFalse: [ ^ self errorOutsideDomainOf: 'A Roman numeral' ].
	rest := self.
	^ String streamContents: [ :out |
		#( 1000 M 900 CM 500 D 400 CD 100 C 90 XC 50 L 40 XL 10 X 9 IX 5 V 4 IV 1 I ) pairsDo: [ :value :letters |
			out nextPutAll: (letters repeat: rest // value).
			rest := rest \\ value ] ]
]
