"
The root of the whole numbers, which have any size. These methods are the general case, on the
LargeIntegers plugin, which works on magnitudes; bit operations see two's complement.
"
Class {
	#name : 'Integer',
	#superclass : 'Number',
	#category : 'Numbers'
}

{ #category : 'instance creation' }
Integer class >> readFrom: stringOrStream [
	^ self readFrom: stringOrStream base: 10
]

{ #category : 'instance creation' }
Integer class >> readFrom: stringOrStream base: base [
	^ (NumberParser on: stringOrStream) nextIntegerBase: base
]

{ #category : 'instance creation' }
Integer class >> readFrom: stringOrStream radix: base [
	^ self readFrom: stringOrStream base: base
]

{ #category : 'arithmetic' }
Integer >> + aNumber [
	aNumber isInteger ifFalse: [ ^ aNumber adaptToNumber: self andSend: #+ ].
	^ self negative == aNumber negative ifTrue: [ self digitAdd: aNumber ] ifFalse: [ self digitSubtract: aNumber ]
]

{ #category : 'arithmetic' }
Integer >> - aNumber [
	aNumber isInteger ifFalse: [ ^ aNumber adaptToNumber: self andSend: #- ].
	^ self negative == aNumber negative ifTrue: [ self digitSubtract: aNumber ] ifFalse: [ self digitAdd: aNumber ]
]

{ #category : 'arithmetic' }
Integer >> * aNumber [
	aNumber isInteger ifFalse: [ ^ aNumber adaptToNumber: self andSend: #* ].
	^ self digitMultiply: aNumber negative: self negative ~~ aNumber negative
]

{ #category : 'arithmetic' }
Integer >> / aNumber [
	aNumber isInteger ifFalse: [ ^ aNumber adaptToNumber: self andSend: #/ ].
	^ Fraction numerator: self denominator: aNumber
]

{ #category : 'arithmetic' }
Integer >> // aNumber [
	| pair |
	aNumber isInteger ifFalse: [ ^ super // aNumber ].
	aNumber = 0 ifTrue: [ ^ self errorZeroDivide ].
	pair := self divideBy: aNumber.
	^ (self negative == aNumber negative or: [ pair last = 0 ]) ifTrue: [ pair first ] ifFalse: [ pair first - 1 ]
]

{ #category : 'arithmetic' }
Integer >> \\ aNumber [
	| remainder |
	aNumber isInteger ifFalse: [ ^ super \\ aNumber ].
	aNumber = 0 ifTrue: [ ^ self errorZeroDivide ].
	remainder := (self divideBy: aNumber) last.
	^ (self negative == aNumber negative or: [ remainder = 0 ]) ifTrue: [ remainder ] ifFalse: [ remainder + aNumber ]
]

{ #category : 'arithmetic' }
Integer >> quo: aNumber [
	aNumber isInteger ifFalse: [ ^ super quo: aNumber ].
	aNumber = 0 ifTrue: [ ^ self errorZeroDivide ].
	^ (self divideBy: aNumber) first
]

{ #category : 'arithmetic' }
Integer >> numerator [
	^ self
]

{ #category : 'arithmetic' }
Integer >> denominator [
	^ 1
]

{ #category : 'comparing' }
Integer >> = anObject [
	^ anObject isInteger ifTrue: [ (self compareInteger: anObject) = 0 ] ifFalse: [ super = anObject ]
]

{ #category : 'comparing' }
Integer >> < aNumber [
	^ aNumber isInteger ifTrue: [ (self compareInteger: aNumber) < 0 ] ifFalse: [ super < aNumber ]
]

{ #category : 'comparing' }
Integer >> > aNumber [
	^ aNumber isInteger ifTrue: [ (self compareInteger: aNumber) > 0 ] ifFalse: [ super > aNumber ]
]

{ #category : 'comparing' }
Integer >> <= aNumber [
	^ aNumber isInteger ifTrue: [ (self compareInteger: aNumber) <= 0 ] ifFalse: [ super <= aNumber ]
]

{ #category : 'comparing' }
Integer >> >= aNumber [
	^ aNumber isInteger ifTrue: [ (self compareInteger: aNumber) >= 0 ] ifFalse: [ super >= aNumber ]
]

{ #category : 'comparing' }
Integer >> hash [
	"Reducing by a prime lets every bit count, whatever range SmallInteger has."
	^ (self \\ 268435399) hashMultiply
]

{ #category : 'comparing' }
Integer >> hashMultiply [
	^ (self bitAnd: 16rFFFFFFF) * 1664525 bitAnd: 16rFFFFFFF
]

{ #category : 'bit manipulation' }
Integer >> bitAnd: anInteger [
	<primitive: 'primDigitBitAnd' module: 'LargeIntegers'>
	"The plugin takes no negative operand, so those are inverted."
	self checkSignedOperand: anInteger.
	self negative ifFalse: [ ^ self - (self bitAnd: anInteger bitInvert) ].
	anInteger negative ifFalse: [ ^ anInteger bitAnd: self ].
	^ (self bitInvert bitOr: anInteger bitInvert) bitInvert
]

{ #category : 'bit manipulation' }
Integer >> bitOr: anInteger [
	<primitive: 'primDigitBitOr' module: 'LargeIntegers'>
	self checkSignedOperand: anInteger.
	^ (self bitInvert bitAnd: anInteger bitInvert) bitInvert
]

{ #category : 'bit manipulation' }
Integer >> bitXor: anInteger [
	<primitive: 'primDigitBitXor' module: 'LargeIntegers'>
	self checkSignedOperand: anInteger.
	^ (self negative ifTrue: [ self bitInvert bitXor: anInteger ] ifFalse: [ self bitXor: anInteger bitInvert ]) bitInvert
]

{ #category : 'bit manipulation' }
Integer >> bitShift: count [
	count isInteger ifFalse: [ ^ self errorNotInteger: count ].
	self = 0 ifTrue: [ ^ 0 ].
	count >= 0 ifTrue: [ ^ (self shiftMagnitude: count) normalize ].
	self negative ifTrue: [ ^ (self bitInvert bitShift: count) bitInvert ].
	^ self highBit + count <= 0 ifTrue: [ 0 ] ifFalse: [ (self shiftMagnitude: count) normalize ]
]

{ #category : 'bit manipulation' }
Integer >> bitInvert [
	^ -1 - self
]

{ #category : 'bit manipulation' }
Integer >> bitClear: mask [
	^ self bitAnd: mask bitInvert
]

{ #category : 'bit manipulation' }
Integer >> & anInteger [
	^ self bitAnd: anInteger
]

{ #category : 'bit manipulation' }
Integer >> | anInteger [
	^ self bitOr: anInteger
]

{ #category : 'bit manipulation' }
Integer >> << count [
	^ self bitShift: count
]

{ #category : 'bit manipulation' }
Integer >> >> count [
	^ self bitShift: 0 - count
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index [
	^ (self bitShift: 1 - index) bitAnd: 1
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index put: bit [
	^ bit = 0 ifTrue: [ self bitClear: 1 << (index - 1) ] ifFalse: [ self bitOr: 1 << (index - 1) ]
]

{ #category : 'bit manipulation' }
Integer >> allMask: mask [
	^ (self bitAnd: mask) = mask
]

{ #category : 'bit manipulation' }
Integer >> anyMask: mask [
	^ (self bitAnd: mask) ~= 0
]

{ #category : 'bit manipulation' }
Integer >> noMask: mask [
	^ (self bitAnd: mask) = 0
]

{ #category : 'bit manipulation' }
Integer >> highBit [
	^ self negative ifTrue: [ self errorOutsideDomainOf: 'highBit' ] ifFalse: [ self highBitOfMagnitude ]
]

{ #category : 'bit manipulation' }
Integer >> lowBit [
	^ (self bitAnd: self negated) highBit
]

{ #category : 'bit manipulation' }
Integer >> bitCount [
	| count rest |
	self negative ifTrue: [ ^ self errorOutsideDomainOf: 'bitCount' ].
	count := 0.
	rest := self.
	[ rest = 0 ] whileFalse: [
		rest := rest bitAnd: rest - 1.
		count := count + 1 ].
	^ count
]

{ #category : 'rounding' }
Integer >> truncated [
	^ self
]

{ #category : 'rounding' }
Integer >> floor [
	^ self
]

{ #category : 'rounding' }
Integer >> ceiling [
	^ self
]

{ #category : 'rounding' }
Integer >> rounded [
	^ self
]

{ #category : 'testing' }
Integer >> isInteger [
	^ true
]

{ #category : 'testing' }
Integer >> isLiteral [
	^ true
]

{ #category : 'testing' }
Integer >> even [
	^ ((self digitAt: 1) bitAnd: 1) = 0
]

{ #category : 'testing' }
Integer >> isPowerOfTwo [
	^ self > 0 and: [ (self bitAnd: self - 1) = 0 ]
]

{ #category : 'testing' }
Integer >> isFraction [
	"As in Squeak and Pharo, an integer is a fraction with the denominator 1."
	^ true
]

{ #category : 'enumerating' }
Integer >> timesRepeat: aBlock [
	1 to: self do: [ :each | aBlock value ]
]

{ #category : 'converting' }
Integer >> asInteger [
	^ self
]

{ #category : 'converting' }
Integer >> asCharacter [
	^ Character value: self
]

{ #category : 'converting' }
Integer >> asByteArray [
	^ self asByteArrayOfSize: self digitLength
]

{ #category : 'converting' }
Integer >> asByteArrayOfSize: size [
	"Most significant byte first."
	(self negative or: [ self digitLength > size ]) ifTrue: [
		^ self error: self printString , ' does not fit in ' , size printString , ' unsigned bytes' ].
	^ ((size to: 1 by: -1) collect: [ :index | self digitAt: index ]) asByteArray
]

{ #category : 'converting' }
Integer >> asScaledDecimal [
	^ self asScaledDecimal: 0
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base [
	(base between: 2 and: 36) ifFalse: [ ^ self error: 'A base is between 2 and 36' ].
	self negative ifTrue: [ aStream nextPut: $- ].
	self abs printDigitsOn: aStream base: base atLeast: 1
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base showRadix: showsRadix [
	aStream nextPutAll: (showsRadix ifTrue: [ self storeStringBase: base ] ifFalse: [ self printStringBase: base ])
]

{ #category : 'printing' }
Integer >> printStringRadix: base [
	^ self printStringBase: base
]

{ #category : 'printing' }
Integer >> radix: base [
	^ self printStringBase: base
]

{ #category : 'printing' }
Integer >> storeStringBase: base [
	^ (self negative ifTrue: [ '-' ] ifFalse: [ '' ]) , base printString , 'r' , (self abs printStringBase: base)
]

{ #category : 'printing' }
Integer >> printStringHex [
	^ self printStringBase: 16
]

{ #category : 'printing' }
Integer >> storeStringHex [
	^ self storeStringBase: 16
]

{ #category : 'printing' }
Integer >> hex [
	^ self storeStringHex
]

{ #category : 'printing' }
Integer >> printPaddedWith: aCharacter to: size [
	^ self printPaddedWith: aCharacter to: size base: 10
]

{ #category : 'printing' }
Integer >> printPaddedWith: aCharacter to: size base: base [
	(self negative and: [ aCharacter == $0 ]) ifTrue: [
		^ '-' , (self negated printPaddedWith: $0 to: size - 1 base: base) ].
	^ (self printStringBase: base) padLeftTo: size with: aCharacter
]

{ #category : 'printing' }
Integer >> printStringPadded: size [
	^ self printPaddedWith: $0 to: size
]

{ #category : 'printing' }
Integer >> printStringLength: size [
	^ self printPaddedWith: Character space to: size
]

{ #category : 'printing' }
Integer >> printStringBase: base length: size padded: withZeros [
	^ self printPaddedWith: (withZeros ifTrue: [ $0 ] ifFalse: [ Character space ]) to: size base: base
]

{ #category : 'printing' }
Integer >> asStringWithCommas [
	self negative ifTrue: [ ^ '-' , self negated asStringWithCommas ].
	^ (',' join: (self printString reversed groupsOf: 3)) reversed
]

{ #category : 'printing' }
Integer >> numberOfDigitsInBase: base [
	^ (self abs printStringBase: base) size
]

{ #category : 'printing' }
Integer >> numberOfDigits [
	^ self numberOfDigitsInBase: 10
]

{ #category : 'coercing' }
Integer >> generality [
	^ 10
]

{ #category : 'private' }
Integer >> normalize [
	^ self
]

{ #category : 'private' }
Integer >> compareInteger: anInteger [
	self negative == anInteger negative ifFalse: [ ^ self negative ifTrue: [ -1 ] ifFalse: [ 1 ] ].
	^ self negative ifTrue: [ anInteger digitCompare: self ] ifFalse: [ self digitCompare: anInteger ]
]

{ #category : 'private' }
Integer >> checkSignedOperand: anObject [
	anObject isInteger ifFalse: [ ^ self errorNotInteger: anObject ].
	(self negative or: [ anObject negative ]) ifFalse: [ self primitiveFailed ]
]

{ #category : 'private' }
Integer >> errorNotInteger: anObject [
	^ self error: 'An integer is needed, not ' , anObject printString
]

{ #category : 'private' }
Integer >> divideBy: anInteger [
	"The truncated quotient and its remainder."
	| pair |
	pair := self digitDivide: anInteger negative: self negative ~~ anInteger negative.
	^ { (pair at: 1) normalize. (pair at: 2) normalize }
]

{ #category : 'private' }
Integer >> floatTimesTwoPower: exponent inexact: isInexact [
	"The Float nearest to the positive receiver times 2^exponent, with ties to even. isInexact
	says that the true value is a little more than the receiver, which then has over 54 bits."
	| excess kept dropped half value |
	excess := (self highBit - 53 max: -1074 - exponent) max: 0.
	kept := self >> excess.
	excess > 0 ifTrue: [
		dropped := self - (kept << excess).
		half := 1 << (excess - 1).
		(dropped > half or: [ dropped = half and: [ isInexact or: [ kept odd ] ] ]) ifTrue: [ kept := kept + 1 ] ].
	value := (kept >> 27) asFloat * 134217728.0 + (kept bitAnd: 16r7FFFFFF) asFloat.
	^ value timesTwoPower: exponent + excess
]

{ #category : 'primitives' }
Integer >> digitAdd: anInteger [
	<primitive: 'primDigitAdd' module: 'LargeIntegers'>
	^ self primitiveFailed
]

{ #category : 'primitives' }
Integer >> digitSubtract: anInteger [
	<primitive: 'primDigitSubtract' module: 'LargeIntegers'>
	^ self primitiveFailed
]

{ #category : 'primitives' }
Integer >> digitMultiply: anInteger negative: isNegative [
	<primitive: 'primDigitMultiplyNegative' module: 'LargeIntegers'>
	^ self primitiveFailed
]

{ #category : 'primitives' }
Integer >> digitDivide: anInteger negative: isNegative [
	<primitive: 'primDigitDivNegative' module: 'LargeIntegers'>
	^ self primitiveFailed
]

{ #category : 'primitives' }
Integer >> digitCompare: anInteger [
	<primitive: 'primDigitCompare' module: 'LargeIntegers'>
	^ self primitiveFailed
]

{ #category : 'primitives' }
Integer >> shiftMagnitude: count [
	<primitive: 'primDigitBitShiftMagnitude' module: 'LargeIntegers'>
	^ self error: 'The result of the shift is too large'
]
