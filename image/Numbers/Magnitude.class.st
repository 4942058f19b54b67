"
Something that has an order. A subclass supplies <, = and hash.
"
Class {
	#name : 'Magnitude',
	#superclass : 'Object',
	#category : 'Numbers'
}

{ #category : 'comparing' }
Magnitude >> < aMagnitude [
	^ self subclassResponsibility
]

{ #category : 'comparing' }
Magnitude >> > aMagnitude [
	^ aMagnitude < self
]

{ #category : 'comparing' }
Magnitude >> <= aMagnitude [
	^ (aMagnitude < self) not
]

{ #category : 'comparing' }
Magnitude >> >= aMagnitude [
	^ (self < aMagnitude) not
]

{ #category : 'comparing' }
Magnitude >> between: low and: high [
	^ self >= low and: [ self <= high ]
]

{ #category : 'comparing' }
Magnitude >> max: aMagnitude [
	^ self > aMagnitude ifTrue: [ self ] ifFalse: [ aMagnitude ]
]

{ #category : 'comparing' }
Magnitude >> min: aMagnitude [
	^ self < aMagnitude ifTrue: [ self ] ifFalse: [ aMagnitude ]
]

{ #category : 'comparing' }
Magnitude >> min: high max: low [
	^ (self min: high) max: low
]

{ #category : 'comparing' }
Magnitude >> clampBetween: low and: high [
	^ self min: high max: low
]
