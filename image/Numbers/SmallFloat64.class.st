"
A Float of moderate exponent, held in the object pointer itself.
"
Class {
	#name : 'SmallFloat64',
	#superclass : 'Float',
	#type : 'immediate',
	#category : 'Numbers'
}

{ #category : 'arithmetic' }
SmallFloat64 >> + aNumber [
	<primitive: 541>
	^ aNumber adaptToNumber: self andSend: #+
]

{ #category : 'arithmetic' }
SmallFloat64 >> - aNumber [
	<primitive: 542>
	^ aNumber adaptToNumber: self andSend: #-
]

{ #category : 'arithmetic' }
SmallFloat64 >> * aNumber [
	<primitive: 549>
	^ aNumber adaptToNumber: self andSend: #*
]

{ #category : 'arithmetic' }
SmallFloat64 >> / aNumber [
	<primitive: 550>
	^ self divideSlowlyBy: aNumber
]

{ #category : 'comparing' }
SmallFloat64 >> < aNumber [
	<primitive: 543>
	^ super < aNumber
]

{ #category : 'comparing' }
SmallFloat64 >> > aNumber [
	<primitive: 544>
	^ super > aNumber
]

{ #category : 'comparing' }
SmallFloat64 >> <= aNumber [
	<primitive: 545>
	^ super <= aNumber
]

{ #category : 'comparing' }
SmallFloat64 >> >= aNumber [
	<primitive: 546>
	^ super >= aNumber
]

{ #category : 'comparing' }
SmallFloat64 >> = aNumber [
	<primitive: 547>
	^ super = aNumber
]

{ #category : 'comparing' }
SmallFloat64 >> ~= aNumber [
	<primitive: 548>
	^ (self = aNumber) not
]

{ #category : 'comparing' }
SmallFloat64 >> identityHash [
	^ self hash
]

{ #category : 'rounding' }
SmallFloat64 >> truncated [
	<primitive: 551>
	^ super truncated
]

{ #category : 'mathematical functions' }
SmallFloat64 >> timesTwoPower: anInteger [
	<primitive: 554>
	^ self * (2.0 raisedTo: anInteger)
]

{ #category : 'mathematical functions' }
SmallFloat64 >> sin [
	<primitive: 556>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
SmallFloat64 >> arcTan [
	<primitive: 557>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
SmallFloat64 >> exp [
	<primitive: 559>
	^ self primitiveFailed
]

{ #category : 'private' }
SmallFloat64 >> primitiveSqrt [
	<primitive: 555>
	^ Float nan
]

{ #category : 'private' }
SmallFloat64 >> primitiveLn [
	<primitive: 558>
	^ self primitiveFailed
]
