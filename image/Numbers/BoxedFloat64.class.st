"
A Float in an object of its own, for the values that do not fit in an object pointer.
"
Class {
	#name : 'BoxedFloat64',
	#superclass : 'Float',
	#type : 'words',
	#category : 'Numbers'
}

{ #category : 'arithmetic' }
BoxedFloat64 >> + aNumber [
	<primitive: 41>
	^ aNumber adaptToNumber: self andSend: #+
]

{ #category : 'arithmetic' }
BoxedFloat64 >> - aNumber [
	<primitive: 42>
	^ aNumber adaptToNumber: self andSend: #-
]

{ #category : 'arithmetic' }
BoxedFloat64 >> * aNumber [
	<primitive: 49>
	^ aNumber adaptToNumber: self andSend: #*
]

{ #category : 'arithmetic' }
BoxedFloat64 >> / aNumber [
	<primitive: 50>
	^ self divideSlowlyBy: aNumber
]

{ #category : 'comparing' }
BoxedFloat64 >> < aNumber [
	<primitive: 43>
	^ super < aNumber
]

{ #category : 'comparing' }
BoxedFloat64 >> > aNumber [
	<primitive: 44>
	^ super > aNumber
]

{ #category : 'comparing' }
BoxedFloat64 >> <= aNumber [
	<primitive: 45>
	^ super <= aNumber
]

{ #category : 'comparing' }
BoxedFloat64 >> >= aNumber [
	<primitive: 46>
	^ super >= aNumber
]

{ #category : 'comparing' }
BoxedFloat64 >> = aNumber [
	<primitive: 47>
	^ super = aNumber
]

{ #category : 'comparing' }
BoxedFloat64 >> ~= aNumber [
	<primitive: 48>
	^ (self = aNumber) not
]

{ #category : 'rounding' }
BoxedFloat64 >> truncated [
	<primitive: 51>
	^ super truncated
]

{ #category : 'mathematical functions' }
BoxedFloat64 >> timesTwoPower: anInteger [
	<primitive: 54>
	^ self * (2.0 raisedTo: anInteger)
]

{ #category : 'mathematical functions' }
BoxedFloat64 >> sin [
	<primitive: 56>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
BoxedFloat64 >> arcTan [
	<primitive: 57>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
BoxedFloat64 >> exp [
	<primitive: 59>
	^ self primitiveFailed
]

{ #category : 'private' }
BoxedFloat64 >> primitiveSqrt [
	<primitive: 55>
	^ Float nan
]

{ #category : 'private' }
BoxedFloat64 >> primitiveLn [
	<primitive: 58>
	^ self primitiveFailed
]
