"
Integers of every size, including the edges of both SmallInteger ranges.
"
Class {
	#name : 'IntegerTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
IntegerTest >> samples [
	| magnitudes |
	magnitudes := #( 0 1 7 29 30 31 32 53 59 60 61 62 63 64 65 130 ) flatCollect: [ :bits | (1 << bits) + #( -1 0 1 ) ].
	^ magnitudes , magnitudes negated
]

{ #category : 'tests' }
IntegerTest >> pairsDo: aBlock [
	self samples do: [ :a | (self samples atAll: (2 to: 96 by: 5)) do: [ :b | aBlock value: a value: b ] ]
]

{ #category : 'tests' }
IntegerTest >> testRangeEdges [
	self assert: SmallInteger maxVal class equals: SmallInteger.
	self assert: (SmallInteger maxVal + 1) class equals: LargePositiveInteger.
	self assert: SmallInteger minVal class equals: SmallInteger.
	self assert: (SmallInteger minVal - 1) class equals: LargeNegativeInteger.
	self assert: (SmallInteger maxVal + 1 - 1) class equals: SmallInteger.
	self assert: SmallInteger minVal negated negated class equals: SmallInteger.
	self assert: SmallInteger minVal // -1 equals: SmallInteger maxVal + 1.
	self assert: SmallInteger minVal / -1 equals: SmallInteger maxVal + 1.
	self assert: (SmallInteger minVal quo: -1) equals: SmallInteger maxVal + 1
]

{ #category : 'tests' }
IntegerTest >> testDivisionSigns [
	self assert: { 7 // 2. -7 // 2. 7 // -2. -7 // -2 } equals: #( 3 -4 -4 3 ).
	self assert: { 7 \\ 2. -7 \\ 2. 7 \\ -2. -7 \\ -2 } equals: #( 1 1 -1 -1 ).
	self assert: { -7 quo: 2. -7 rem: 2. 7 rem: -2. -7 % 2 } equals: #( -3 -1 1 1 )
]

{ #category : 'tests' }
IntegerTest >> testArithmeticLaws [
	self pairsDo: [ :a :b | self assert: a + b - b equals: a; assert: (a - b) sign < 0 equals: a < b ].
	self pairsDo: [ :a :b |
		b = 0 ifFalse: [ self assert: a // b * b + (a \\ b) equals: a; assert: a * b / b equals: a ] ]
]

{ #category : 'tests' }
IntegerTest >> testBitLaws [
	self pairsDo: [ :a :b | self assert: (a bitAnd: b) + (a bitOr: b) equals: a + b ].
	self pairsDo: [ :a :b | self assert: (a bitOr: b) - (a bitAnd: b) equals: (a bitXor: b) ].
	self samples do: [ :a |
		#( 1 8 31 64 200 ) do: [ :n | self assert: a >> n equals: a // (2 ** n); assert: a << n >> n equals: a ] ]
]

{ #category : 'tests' }
IntegerTest >> testBits [
	self assert: ((1 << 100) negated bitAnd: (1 << 104) - 1) equals: 15 << 100.
	self assert: { 255 highBit. (1 << 100) highBit. 0 highBit. 48 lowBit. 255 bitCount } equals: #( 8 101 0 5 8 ).
	self assert: (5 bitAt: 2 put: 1) equals: 7.
	self assert: (6 allMask: 2) & (6 anyMask: 3) & (6 noMask: 1).
	self should: [ -1 highBit ] raise: DomainError.
	self should: [ 1 bitAnd: 1.5 ] raise: Error
]

{ #category : 'tests' }
IntegerTest >> testZeroDivide [
	#( #/ #// #\\ #quo: #rem: ) do: [ :selector |
		{ 3. 1 << 80. 2 / 3. 1.5. 1.5s1 } do: [ :each |
			self should: [ each perform: selector with: 0 ] raise: ZeroDivide ] ].
	self assert: ([ (7 / 0) + 1 ] on: ZeroDivide do: [ :error | error resume: error dividend ]) equals: 8
]

{ #category : 'tests' }
IntegerTest >> testNonNumbers [
	self should: [ 3 + nil ] raise: Error.
	self should: [ 3 < nil ] raise: Error.
	self deny: 3 = nil.
	self deny: 3 = '3'.
	self assert: 3 + '4' equals: 7
]

{ #category : 'tests' }
IntegerTest >> testPrinting [
	self assert: 25 factorial printString equals: '15511210043330985984000000'.
	self assert: ((10 ** 40) negated) printString equals: '-1' , ('0' repeat: 40).
	self
		assert: { 0 printString: 2. 255 printString: 16. -255 storeStringBase: 16. 5 printPaddedWith: $0 to: 3 }
		equals: #( '0' 'FF' '-16rFF' '005' ).
	self assert: -1234567 asStringWithCommas equals: '-1,234,567'.
	self samples do: [ :each |
		#( 2 10 36 ) do: [ :base | self assert: (Integer readFrom: (each printString: base) base: base) equals: each ] ]
]

{ #category : 'tests' }
IntegerTest >> testNumberTheory [
	self
		assert: { 12 gcd: -18. 4 lcm: 6. 0 factorial. 52 take: 5. 3 raisedTo: 200 modulo: 101 }
		equals: #( 6 12 1 2598960 1 ).
	self assert: 100 factorial / 98 factorial equals: 9900.
	self assert: (Integer primesUpTo: 20) equals: #( 2 3 5 7 11 13 17 19 ).
	self assert: (2 ** 89 - 1) isPrime.
	self deny: (1000003 * 1000033) isPrime.
	self should: [ -1 factorial ] raise: DomainError
]

{ #category : 'tests' }
IntegerTest >> testPowersAndRoots [
	self assert: { 2 ** 10. 2 ** -2. 144 sqrt. (10 ** 60) sqrt. 99 sqrtFloor } equals: { 1024. 1 / 4. 12. 10 ** 30. 9 }.
	self assert: (2 << 200) sqrt equals: 2 sqrt * (1 << 100).
	self assert: { 1000 log. 8 log: 2. (10 ** 400) log. 999 floorLog: 10 } equals: #( 3 3 400 2 ).
	self should: [ -4 sqrt ] raise: DomainError
]

{ #category : 'tests' }
IntegerTest >> testAsFloatRoundsToEven [
	self assert: (#( 1 2 3 ) collect: [ :each | ((1 << 53) + each) asFloat truncated - (1 << 53) ]) equals: #( 0 2 4 ).
	self assert: ((1 << 100) + (1 << 47) + 1) asFloat truncated equals: (1 << 100) + (1 << 48).
	self assert: (1 << 1024) asFloat equals: Float infinity
]

{ #category : 'tests' }
IntegerTest >> testBytes [
	self assert: 16r010203 asByteArray equals: #[ 1 2 3 ].
	self should: [ 256 asByteArrayOfSize: 1 ] raise: Error
]

{ #category : 'tests' }
IntegerTest >> testWorkloads [
	self assert: { 10 benchFib. 1 benchmark } equals: #( 177 1028 )
]

{ #category : 'tests' }
IntegerTest >> testNthRoot [
	self assert: (#( 1000 -27 0 ) collect: [ :each | each nthRoot: 3 ]) printString equals: '#(10 -3 0)'
]

{ #category : 'tests' }
IntegerTest >> testRomanNumerals [
	self assert: 1994 printStringRoman equals: 'MCMXCIV'
]
