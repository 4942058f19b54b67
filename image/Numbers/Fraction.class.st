"
An exact ratio in lowest terms, with a denominator above 1.
"
Class {
	#name : 'Fraction',
	#superclass : 'Number',
	#instVars : [ 'numerator', 'denominator' ],
	#category : 'Numbers'
}

{ #category : 'instance creation' }
Fraction class >> numerator: top denominator: bottom [
	"Reduces, and answers an Integer if the ratio is whole."
	| divisor |
	bottom = 0 ifTrue: [ ^ top errorZeroDivide ].
	divisor := top gcd: bottom.
	bottom negative ifTrue: [ divisor := divisor negated ].
	divisor = bottom ifTrue: [ ^ top // divisor ].
	^ self basicNew setNumerator: top // divisor denominator: bottom // divisor
]

{ #category : 'accessing' }
Fraction >> numerator [
	^ numerator
]

{ #category : 'accessing' }
Fraction >> denominator [
	^ denominator
]

{ #category : 'arithmetic' }
Fraction >> + aNumber [
	aNumber isFraction ifFalse: [ ^ aNumber adaptToNumber: self andSend: #+ ].
	^ numerator * aNumber denominator + (aNumber numerator * denominator) / (denominator * aNumber denominator)
]

{ #category : 'arithmetic' }
Fraction >> - aNumber [
	^ aNumber isFraction ifTrue: [ self + aNumber negated ] ifFalse: [ aNumber adaptToNumber: self andSend: #- ]
]

{ #category : 'arithmetic' }
Fraction >> * aNumber [
	aNumber isFraction ifFalse: [ ^ aNumber adaptToNumber: self andSend: #* ].
	^ numerator * aNumber numerator / (denominator * aNumber denominator)
]

{ #category : 'arithmetic' }
Fraction >> / aNumber [
	aNumber isFraction ifFalse: [ ^ aNumber adaptToNumber: self andSend: #/ ].
	aNumber numerator = 0 ifTrue: [ ^ self errorZeroDivide ].
	^ numerator * aNumber denominator / (denominator * aNumber numerator)
]

{ #category : 'arithmetic' }
Fraction >> negated [
	^ Fraction basicNew setNumerator: numerator negated denominator: denominator
]

{ #category : 'mathematical functions' }
Fraction >> sqrt [
	| top bottom |
	top := numerator sqrt.
	bottom := denominator sqrt.
	^ (top isInteger and: [ bottom isInteger ]) ifTrue: [ top / bottom ] ifFalse: [ super sqrt ]
]

{ #category : 'comparing' }
Fraction >> hash [
	"Only a fraction over a power of two can equal a Float."
	denominator isPowerOfTwo ifTrue: [ ^ self asFloat hash ].
	^ (numerator hash hashMultiply + denominator hash) hashMultiply
]

{ #category : 'comparing' }
Fraction >> = anObject [
	anObject isFraction ifFalse: [ ^ super = anObject ].
	^ numerator = anObject numerator and: [ denominator = anObject denominator ]
]

{ #category : 'comparing' }
Fraction >> < aNumber [
	aNumber isFraction ifFalse: [ ^ super < aNumber ].
	^ numerator * aNumber denominator < (aNumber numerator * denominator)
]

{ #category : 'testing' }
Fraction >> isFraction [
	^ true
]

{ #category : 'testing' }
Fraction >> negative [
	^ numerator negative
]

{ #category : 'converting' }
Fraction >> truncated [
	^ numerator quo: denominator
]

{ #category : 'converting' }
Fraction >> asFloat [
	^ Float numerator: numerator denominator: denominator
]

{ #category : 'printing' }
Fraction >> printOn: aStream base: base [
	aStream nextPut: $(.
	numerator printOn: aStream base: base.
	aStream nextPut: $/.
	denominator printOn: aStream base: base.
	aStream nextPut: $)
]

{ #category : 'coercing' }
Fraction >> generality [
	^ 20
]

{ #category : 'coercing' }
Fraction >> adaptToNumber: aNumber andSend: selector [
	aNumber isInteger ifFalse: [ ^ super adaptToNumber: aNumber andSend: selector ].
	^ (Fraction basicNew setNumerator: aNumber denominator: 1) perform: selector with: self
]

{ #category : 'private' }
Fraction >> setNumerator: top denominator: bottom [
	numerator := top.
	denominator := bottom
]
