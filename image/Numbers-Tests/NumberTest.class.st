"
What all numbers share: order, rounding and mixing kinds.
"
Class {
	#name : 'NumberTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
NumberTest >> testMagnitude [
	self assert: { 3 max: 4. 3 min: 4. 9 min: 5 max: 1. 3 between: 1 and: 3 } equals: #( 4 3 5 true )
]

{ #category : 'tests' }
NumberTest >> testRounding [
	self assert: #( 2.5 -2.5 0.49999999999999994 ) rounded equals: #( 3 -3 0 ).
	self assert: { (-7 / 2) floor. (-7 / 2) ceiling. (-7 / 2) truncated. (-7 / 2) rounded } equals: #( -4 -3 -3 -4 ).
	self
		assert: { 17 roundTo: 5. 17 roundUpTo: 5. 17 roundDownTo: 5. -17 truncateTo: 5. 3.14159 round: 2 }
		equals: #( 15 20 15 -15 3.14 )
]

{ #category : 'tests' }
NumberTest >> testMixedKinds [
	self
		assert: ({ 1 + (1 / 2). 1 / 2 + 1. 1 / 2 + 0.5. 1.0s1 + (1 / 2). 2 * 1.5s1. 1.5s1 * 2.0 }) printString
		equals: '{(3/2). (3/2). 1.0. 1.5s1. 3.0s1. 3.0}'.
	self assert: 7.5 // 2 equals: 3.
	self assert: 7.5 \\ 2 equals: 1.5
]

{ #category : 'tests' }
NumberTest >> testComparisonIsExact [
	self deny: 1 / 10 = 0.1.
	self assert: 1 / 10 < 0.1.
	self deny: (1 << 70) + 1 = (1 << 70) asFloat.
	self assert: (1 << 70) asFloat < ((1 << 70) + 1).
	self assert: 1 << 2000 < Float infinity.
	self deny: (1 / 2 < Float nan) | (1 / 2 >= Float nan) | (Float nan = (1 << 80))
]

{ #category : 'tests' }
NumberTest >> testEqualNumbersHashAlike [
	self assert: { 2. 2.0. 2.00s2. 1 / 2. 0.5. 0.5s1. 1 << 70. (1 << 70) asFloat. 0. -0.0 } asSet size equals: 4
]

{ #category : 'tests' }
NumberTest >> testDecimalPlaces [
	self
		assert: (#( 2 -0.004 1.999 -1.25 ) collect: [ :each | each printShowingDecimalPlaces: 2 ])
		equals: #( '2.00' '0.00' '2.00' '-1.25' )
]

{ #category : 'tests' }
NumberTest >> testMagnitudesGetTheirOrderFromLessThan [
	self should: [ Magnitude new >= Magnitude new ] raise: SubclassResponsibility.
	self assert: { $b between: $a and: $c. $a max: $b. $z clampBetween: $a and: $c } equals: #( true $b $c )
]
