"
Floats, boxed and immediate: arithmetic, special values and the shortest printing.
"
Class {
	#name : 'FloatTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
FloatTest >> testPrinting [
	self
		assert: ({ 0.1. 0.1 + 0.2. 100.0. 1.0e15. 1.0e16. 0.0001. 0.00001. -0.0. 1.0e23 }) printString
		equals: '#(0.1 0.30000000000000004 100.0 1000000000000000.0 1.0e16 0.0001 1.0e-5 -0.0 1.0e23)'.
	self
		assert: ({ Float fmax. Float fmin. Float fminNormalized }) printString
		equals: '#(1.7976931348623157e308 5.0e-324 2.2250738585072014e-308)'.
	self assert: ({ Float nan. Float infinity }) printString equals: '{Float nan. Float infinity}'.
	self assert: (5.25 printString: 2) equals: '101.01'
]

{ #category : 'tests' }
FloatTest >> testEveryMagnitudeReadsBack [
	| random |
	random := Random seed: 1.
	(1 to: 100) do: [ :each | self assertReadsBack: (Float fromIEEE64Bit: (random nextInteger: 16r7FEFFFFFFFFFFFFF)) ].
	(-1074 to: 1023 by: 41) do: [ :each | self assertReadsBack: (1.0 timesTwoPower: each) ]
]

{ #category : 'tests' }
FloatTest >> assertReadsBack: aFloat [
	self assert: aFloat printString asNumber equals: aFloat
]

{ #category : 'tests' }
FloatTest >> testBothStorages [
	self assert: 1.0e300 * 1.0e-299 equals: 10.000000000000002 predecessor.
	self assert: 1.0e300 class equals: BoxedFloat64.
	self assert: 1.0e20 truncated equals: 10 ** 20.
	self assert: 1.0e300 > 1.0
]

{ #category : 'tests' }
FloatTest >> testSpecialValues [
	self deny: Float nan = Float nan.
	self assert: Float nan isNaN & Float infinity isInfinite & Float fmax isFinite.
	self assert: { -0.0 signBit. -0.0 abs signBit. 0.0 negated signBit } equals: #( 1 0 1 ).
	self should: [ Float infinity truncated ] raise: DomainError.
	self should: [ Float nan rounded ] raise: DomainError.
	self should: [ 1.0 / 0.0 ] raise: ZeroDivide
]

{ #category : 'tests' }
FloatTest >> testParts [
	self
		assert: { 10.0 exponent. 10.0 significand. -2.75 fractionPart. -2.75 integerPart }
		equals: #( 3 1.25 -0.75 -2.0 ).
	self assert: 1.0 successor - 1.0 equals: Float epsilon.
	self assert: 1.0 asIEEE64BitWord equals: 16r3FF0000000000000.
	self assert: 0.1 asExactFraction equals: 3602879701896397 / 36028797018963968.
	self assert: 0.1 asFraction equals: 1 / 10
]

{ #category : 'tests' }
FloatTest >> testFunctions [
	self assert: { 0 cos. Float pi cos. 0 sin. 0 exp. 1 ln. 2.25 sqrt. 4 ** 0.5 } equals: #( 1 -1 0 1 0 1.5 2 ).
	self assert: (1 cos closeTo: 0.5403023058681398 precision: 1.0e-15).
	self assert: (1.5 cos closeTo: 0.0707372016677029 precision: 1.0e-16).
	self assert: (1 tan closeTo: 1.5574077246549023 precision: 1.0e-15).
	self assert: (0.5 arcSin + 0.5 arcCos closeTo: Float halfPi precision: 1.0e-15).
	self assert: ((-1 arcTan: -1) closeTo: Float pi * -0.75).
	self assert: (1 cosh squared - 1 sinh squared closeTo: 1).
	self should: [ 2 arcSin ] raise: DomainError.
	self should: [ -1 ln ] raise: DomainError.
	self should: [ -8 ** 0.5 ] raise: DomainError
]

{ #category : 'tests' }
FloatTest >> testExtremeArguments [
	self assert: 1.0e-10 sinh equals: 1.0e-10.
	self assert: (0.5 sinh closeTo: 0.5210953054937474 precision: 1.0e-15).
	self assert: (1.0e308 cos squared + 1.0e308 sin squared closeTo: 1)
]

{ #category : 'tests' }
FloatTest >> testPowersAndLogarithmsAtTheEdges [
	self assert: (0 log: 2) equals: Float negativeInfinity.
	self assert: (Float nan log: 2) isNaN.
	self assert: 8 ** (1 / 3) equals: 2.
	self assert: -1.0 ** 1025.0 equals: -1.
	self assert: (10 ** 2.5 closeTo: 316.22776601683796 precision: 1.0e-12)
]

{ #category : 'tests' }
FloatTest >> testShortestDigitsInAnyBase [
	self assert: ({ 0.1 + 0.2 -> 10. 2.5 -> 2. 1.0e100 -> 10 } collect: [ :each |
			String streamContents: [ :out | (FloatDigits of: each key base: each value) writeOn: out ] ])
		equals: #( '0.30000000000000004' '10.1' '1.0e100' )
]
