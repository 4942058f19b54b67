"
Scaled decimals are exact, and round only when printed.
"
Class {
	#name : 'ScaledDecimalTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
ScaledDecimalTest >> testArithmetic [
	self assert: (0.1s1 + 0.20s2) printString equals: '0.30s2'.
	self assert: 1s2 / 3 * 3 equals: 1.
	self assert: (-2s2 / 3) printString equals: '-0.67s2'.
	self assert: 1.5s1 < 1.51s2
]

{ #category : 'tests' }
ScaledDecimalTest >> testConversion [
	self assert: (3.14159 asScaledDecimal: 2) printString equals: '3.14s2'.
	self assert: (ScaledDecimal readFrom: '0.10') equals: 1 / 10.
	self assert: (1s2 / 3) storeString equals: '((1/3) asScaledDecimal: 2)'
]
