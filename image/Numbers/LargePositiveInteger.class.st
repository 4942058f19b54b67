"
An integer above the range of SmallInteger: the bytes of its magnitude, least significant first.
"
Class {
	#name : 'LargePositiveInteger',
	#superclass : 'Integer',
	#type : 'bytes',
	#category : 'Numbers'
}

{ #category : 'accessing' }
LargePositiveInteger >> digitAt: index [
	^ index > self basicSize ifTrue: [ 0 ] ifFalse: [ self basicAt: index ]
]

{ #category : 'accessing' }
LargePositiveInteger >> digitLength [
	^ self basicSize
]

{ #category : 'accessing' }
LargePositiveInteger >> highBitOfMagnitude [
	^ self basicSize - 1 * 8 + (self basicAt: self basicSize) highBitOfMagnitude
]

{ #category : 'accessing' }
LargePositiveInteger >> at: index put: anObject [
	^ self error: 'An integer cannot be changed'
]

{ #category : 'testing' }
LargePositiveInteger >> negative [
	^ false
]

{ #category : 'converting' }
LargePositiveInteger >> asFloat [
	^ self floatTimesTwoPower: 0 inexact: false
]

{ #category : 'printing' }
LargePositiveInteger >> printDigitsOn: aStream base: base atLeast: count [
	"Splitting in the middle needs far fewer long divisions than taking one digit at a time."
	| lowCount pair |
	lowCount := self highBit // base highBit // 2.
	pair := self divideBy: (base raisedToInteger: lowCount).
	pair first printDigitsOn: aStream base: base atLeast: count - lowCount.
	pair last printDigitsOn: aStream base: base atLeast: lowCount
]

{ #category : 'private' }
LargePositiveInteger >> normalize [
	<primitive: 'primNormalizePositive' module: 'LargeIntegers'>
	^ self primitiveFailed
]
