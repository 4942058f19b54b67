"
An integer held in the object pointer itself. Its range depends on the VM; a result that
leaves it fails the primitive and is worked out by Integer.
"
Class {
	#name : 'SmallInteger',
	#superclass : 'Integer',
	#type : 'immediate',
	#category : 'Numbers'
}

{ #category : 'constants' }
SmallInteger class >> maxVal [
	^ (1 bitShift: ((16r3FFFFFFF + 1) class == SmallInteger ifTrue: [ 60 ] ifFalse: [ 30 ])) - 1
]

{ #category : 'constants' }
SmallInteger class >> minVal [
	^ -1 - self maxVal
]

{ #category : 'arithmetic' }
SmallInteger >> + aNumber [
	<primitive: 1>
	^ aNumber isFloat ifTrue: [ self asFloat + aNumber ] ifFalse: [ super + aNumber ]
]

{ #category : 'arithmetic' }
SmallInteger >> - aNumber [
	<primitive: 2>
	^ aNumber isFloat ifTrue: [ self asFloat - aNumber ] ifFalse: [ super - aNumber ]
]

{ #category : 'arithmetic' }
SmallInteger >> * aNumber [
	<primitive: 9>
	^ aNumber isFloat ifTrue: [ self asFloat * aNumber ] ifFalse: [ super * aNumber ]
]

{ #category : 'arithmetic' }
SmallInteger >> / aNumber [
	<primitive: 10>
	^ aNumber isFloat ifTrue: [ self asFloat / aNumber ] ifFalse: [ super / aNumber ]
]

{ #category : 'arithmetic' }
SmallInteger >> \\ aNumber [
	<primitive: 11>
	^ super \\ aNumber
]

{ #category : 'arithmetic' }
SmallInteger >> // aNumber [
	<primitive: 12>
	^ super // aNumber
]

{ #category : 'arithmetic' }
SmallInteger >> quo: aNumber [
	<primitive: 13>
	^ super quo: aNumber
]

{ #category : 'comparing' }
SmallInteger >> < aNumber [
	<primitive: 3>
	^ super < aNumber
]

{ #category : 'comparing' }
SmallInteger >> > aNumber [
	<primitive: 4>
	^ super > aNumber
]

{ #category : 'comparing' }
SmallInteger >> <= aNumber [
	<primitive: 5>
	^ super <= aNumber
]

{ #category : 'comparing' }
SmallInteger >> >= aNumber [
	<primitive: 6>
	^ super >= aNumber
]

{ #category : 'comparing' }
SmallInteger >> = anObject [
	<primitive: 7>
	^ super = anObject
]

{ #category : 'comparing' }
SmallInteger >> ~= anObject [
	<primitive: 8>
	^ (self = anObject) not
]

{ #category : 'comparing' }
SmallInteger >> hash [
	^ (self >= 0 and: [ self < 268435399 ]) ifTrue: [ self hashMultiply ] ifFalse: [ super hash ]
]

{ #category : 'comparing' }
SmallInteger >> identityHash [
	^ self hash
]

{ #category : 'comparing' }
SmallInteger >> hashMultiply [
	<primitive: 159>
	^ super hashMultiply
]

{ #category : 'bit manipulation' }
SmallInteger >> bitAnd: anInteger [
	<primitive: 14>
	^ super bitAnd: anInteger
]

{ #category : 'bit manipulation' }
SmallInteger >> bitOr: anInteger [
	<primitive: 15>
	^ super bitOr: anInteger
]

{ #category : 'bit manipulation' }
SmallInteger >> bitXor: anInteger [
	<primitive: 16>
	^ super bitXor: anInteger
]

{ #category : 'bit manipulation' }
SmallInteger >> bitShift: count [
	<primitive: 17>
	^ super bitShift: count
]

{ #category : 'bit manipulation' }
SmallInteger >> highBitOfMagnitude [
	| rest count |
	self < 0 ifTrue: [ ^ self negated highBitOfMagnitude ].
	rest := self.
	count := 0.
	[ rest > 255 ] whileTrue: [ rest := rest bitShift: -8. count := count + 8 ].
	[ rest > 0 ] whileTrue: [ rest := rest bitShift: -1. count := count + 1 ].
	^ count
]

{ #category : 'bit manipulation' }
SmallInteger >> digitAt: index [
	^ (self abs bitShift: 8 - (index * 8)) bitAnd: 255
]

{ #category : 'bit manipulation' }
SmallInteger >> digitLength [
	^ self highBitOfMagnitude + 7 // 8 max: 1
]

{ #category : 'testing' }
SmallInteger >> even [
	^ (self bitAnd: 1) = 0
]

{ #category : 'testing' }
SmallInteger >> odd [
	^ (self bitAnd: 1) = 1
]

{ #category : 'converting' }
SmallInteger >> asFloat [
	<primitive: 40>
	^ self primitiveFailed
]

{ #category : 'copying' }
SmallInteger >> shallowCopy [
	^ self
]

{ #category : 'copying' }
SmallInteger >> deepCopy [
	^ self
]

{ #category : 'printing' }
SmallInteger >> printString [
	| size rest result |
	self < 0 ifTrue: [ ^ '-' , self negated printString ].
	size := 1.
	rest := self.
	[ rest >= 10 ] whileTrue: [ rest := rest // 10. size := size + 1 ].
	result := ByteString basicNew: size.
	rest := self.
	size to: 1 by: -1 do: [ :index |
		result basicAt: index put: rest \\ 10 + 48.
		rest := rest // 10 ].
	^ result
]

{ #category : 'printing' }
SmallInteger >> printOn: aStream [
	aStream nextPutAll: self printString
]

{ #category : 'printing' }
SmallInteger >> printDigitsOn: aStream base: base atLeast: count [
	self = 0 ifTrue: [ ^ aStream next: count put: $0 ].
	self // base printDigitsOn: aStream base: base atLeast: count - 1.
	aStream nextPut: (Character digitValue: self \\ base)
]
