"
An exact number that prints with a fixed count of decimals, such as 1.50s2. The value is an
Integer or a Fraction and is never rounded; a result has the larger scale of its operands.
"
Class {
	#name : 'ScaledDecimal',
	#superclass : 'Number',
	#instVars : [ 'value', 'scale' ],
	#category : 'Numbers'
}

{ #category : 'instance creation' }
ScaledDecimal class >> value: anExactNumber scale: scale [
	^ self basicNew setValue: anExactNumber scale: scale
]

{ #category : 'instance creation' }
ScaledDecimal class >> newFromNumber: aNumber scale: scale [
	^ aNumber asScaledDecimal: scale
]

{ #category : 'instance creation' }
ScaledDecimal class >> readFrom: stringOrStream [
	^ (NumberParser on: stringOrStream) nextScaledDecimal
]

{ #category : 'accessing' }
ScaledDecimal >> scale [
	^ scale
]

{ #category : 'accessing' }
ScaledDecimal >> numerator [
	^ value numerator
]

{ #category : 'accessing' }
ScaledDecimal >> denominator [
	^ value denominator
]

{ #category : 'arithmetic' }
ScaledDecimal >> + aNumber [
	^ self combine: #+ with: aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> - aNumber [
	^ self combine: #- with: aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> * aNumber [
	^ self combine: #* with: aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> / aNumber [
	^ self combine: #/ with: aNumber
]

{ #category : 'comparing' }
ScaledDecimal >> hash [
	^ value hash
]

{ #category : 'testing' }
ScaledDecimal >> isScaledDecimal [
	^ true
]

{ #category : 'testing' }
ScaledDecimal >> isLiteral [
	^ (value * (10 raisedTo: scale)) isInteger
]

{ #category : 'converting' }
ScaledDecimal >> truncated [
	^ value truncated
]

{ #category : 'converting' }
ScaledDecimal >> asFloat [
	^ value asFloat
]

{ #category : 'converting' }
ScaledDecimal >> asExactFraction [
	^ value
]

{ #category : 'converting' }
ScaledDecimal >> asScaledDecimal [
	^ self
]

{ #category : 'printing' }
ScaledDecimal >> printOn: aStream base: base [
	self printOn: aStream showingDecimalPlaces: scale.
	aStream nextPut: $s; print: scale
]

{ #category : 'printing' }
ScaledDecimal >> storeOn: aStream [
	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream nextPut: $(; store: value; nextPutAll: ' asScaledDecimal: '; print: scale; nextPut: $)
]

{ #category : 'coercing' }
ScaledDecimal >> generality [
	^ 30
]

{ #category : 'coercing' }
ScaledDecimal >> coerce: aNumber [
	^ aNumber asScaledDecimal: scale
]

{ #category : 'private' }
ScaledDecimal >> combine: selector with: aNumber [
	aNumber isScaledDecimal ifFalse: [ ^ aNumber adaptToNumber: self andSend: selector ].
	^ ScaledDecimal value: (value perform: selector with: aNumber asExactFraction) scale: (scale max: aNumber scale)
]

{ #category : 'private' }
ScaledDecimal >> setValue: anExactNumber scale: anInteger [
	value := anExactNumber.
	scale := anInteger
]
