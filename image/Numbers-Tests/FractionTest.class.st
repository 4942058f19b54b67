"
Fractions stay exact and reduced.
"
Class {
	#name : 'FractionTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
FractionTest >> testReduction [
	self assert: (6 / -8) printString equals: '(-3/4)'.
	self assert: (1 / 3 + (2 / 3)) class equals: SmallInteger.
	self
		assert: { 1 / 2 - (1 / 3). 2 / 3 * (3 / 4). 3 / (3 / 4). (2 / 3) ** -2. (4 / 9) sqrt }
		equals: { 1 / 6. 1 / 2. 4. 9 / 4. 2 / 3 }
]

{ #category : 'tests' }
FractionTest >> testAsFloat [
	self assert: (1 / 3) asFloat equals: 0.3333333333333333.
	self assert: (10 ** 400 + 1 / (10 ** 399)) asFloat equals: 10.0.
	self assert: (3 / (1 << 1075)) asFloat equals: Float fmin * 2.
	self assert: (1 / (1 << 1075)) asFloat equals: 0.0
]
