"
The logic that true and false share. The compiler turns most conditionals into jumps; the methods
of my subclasses serve when the arguments are not literal blocks.
"
Class {
	#name : #Boolean,
	#superclass : #Object,
	#category : #Kernel
}

{ #category : #'instance creation' }
Boolean class >> new [
	^ self shouldNotImplement
]

{ #category : #logic }
Boolean >> eqv: aBoolean [
	^ self == aBoolean
]

{ #category : #logic }
Boolean >> xor: aBoolean [
	^ (self == aBoolean value) not
]

{ #category : #logic }
Boolean >> ==> aBlock [
	^ self not or: [ aBlock value ]
]

{ #category : #logic }
Boolean >> and: first and: second [
	^ self and: [ first value and: [ second value ] ]
]

{ #category : #logic }
Boolean >> or: first or: second [
	^ self or: [ first value or: [ second value ] ]
]

{ #category : #testing }
Boolean >> isBoolean [
	^ true
]

{ #category : #testing }
Boolean >> isLiteral [
	^ true
]

{ #category : #copying }
Boolean >> shallowCopy [
	^ self
]

{ #category : 'converting' }
Boolean >> asInteger [
	^ self asBit
]
