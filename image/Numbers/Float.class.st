"
An IEEE 754 double. Its two subclasses differ only in storage and primitive numbers. It prints as
the shortest decimal that reads back as the same bits.
"
Class {
	#name : 'Float',
	#superclass : 'Number',
	#category : 'Numbers'
}

{ #category : 'instance creation' }
Float class >> readFrom: stringOrStream [
	^ (super readFrom: stringOrStream) asFloat
]

{ #category : 'instance creation' }
Float class >> numerator: top denominator: bottom [
	"The Float nearest to the ratio of two integers; bottom is positive."
	| shift pair |
	top = 0 ifTrue: [ ^ 0.0 ].
	top negative ifTrue: [ ^ (self numerator: top negated denominator: bottom) negated ].
	(top highBit <= 53 and: [ bottom highBit <= 53 ]) ifTrue: [ ^ top asFloat / bottom asFloat ].
	shift := 56 + bottom highBit - top highBit.
	pair := top << (shift max: 0) divideBy: bottom << (shift negated max: 0).
	^ pair first floatTimesTwoPower: shift negated inexact: pair last ~= 0
]

{ #category : 'instance creation' }
Float class >> fromIEEE64Bit: bits [
	^ ((BoxedFloat64 basicNew: 2) basicAt: 1 put: bits >> 32; basicAt: 2 put: (bits bitAnd: 16rFFFFFFFF); yourself) * 1.0
]

{ #category : 'constants' }
Float class >> pi [
	^ 3.141592653589793
]

{ #category : 'constants' }
Float class >> halfPi [
	^ self pi / 2
]

{ #category : 'constants' }
Float class >> twoPi [
	^ self pi * 2
]

{ #category : 'constants' }
Float class >> e [
	^ 2.718281828459045
]

{ #category : 'constants' }
Float class >> infinity [
	^ self fmax * 2.0
]

{ #category : 'constants' }
Float class >> negativeInfinity [
	^ self fmax * -2.0
]

{ #category : 'constants' }
Float class >> nan [
	^ self infinity - self infinity
]

{ #category : 'constants' }
Float class >> negativeZero [
	^ 0.0 negated
]

{ #category : 'constants' }
Float class >> zero [
	^ 0.0
]

{ #category : 'constants' }
Float class >> one [
	^ 1.0
]

{ #category : 'constants' }
Float class >> epsilon [
	^ 1.0 timesTwoPower: -52
]

{ #category : 'constants' }
Float class >> fmax [
	^ 1.7976931348623157e308
]

{ #category : 'constants' }
Float class >> fmin [
	^ self fminDenormalized
]

{ #category : 'constants' }
Float class >> fminNormalized [
	^ 1.0 timesTwoPower: self emin
]

{ #category : 'constants' }
Float class >> fminDenormalized [
	^ 1.0 timesTwoPower: -1074
]

{ #category : 'constants' }
Float class >> maxExactInteger [
	^ 1 << self precision
]

{ #category : 'constants' }
Float class >> emax [
	^ 1023
]

{ #category : 'constants' }
Float class >> emin [
	^ -1022
]

{ #category : 'constants' }
Float class >> precision [
	^ 53
]

{ #category : 'constants' }
Float class >> radix [
	^ 2
]

{ #category : 'constants' }
Float class >> denormalized [
	^ true
]

{ #category : 'accessing' }
Float >> basicAt: index [
	"Word 1 is the more significant, whatever the machine."
	<primitive: 38>
	^ self errorSubscriptBounds: index
]

{ #category : 'accessing' }
Float >> basicAt: index put: aWord [
	<primitive: 39>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Float >> asIEEE64BitWord [
	^ (self basicAt: 1) << 32 + (self basicAt: 2)
]

{ #category : 'accessing' }
Float >> signBit [
	^ (self basicAt: 1) >> 31
]

{ #category : 'accessing' }
Float >> biasedExponent [
	^ (self basicAt: 1) >> 20 bitAnd: 16r7FF
]

{ #category : 'accessing' }
Float >> significandAsInteger [
	^ ((self basicAt: 1) bitAnd: 16rFFFFF) + (self biasedExponent = 0 ifTrue: [ 0 ] ifFalse: [ 16r100000 ]) << 32 + (self basicAt: 2)
]

{ #category : 'accessing' }
Float >> ulpExponent [
	^ (self biasedExponent max: 1) - 1075
]

{ #category : 'accessing' }
Float >> exponent [
	^ self = 0.0 ifTrue: [ -1 ] ifFalse: [ self significandAsInteger highBit - 1 + self ulpExponent ]
]

{ #category : 'accessing' }
Float >> significand [
	^ self timesTwoPower: self exponent negated
]

{ #category : 'accessing' }
Float >> ulp [
	^ self isFinite ifTrue: [ 1.0 timesTwoPower: self ulpExponent ] ifFalse: [ self abs ]
]

{ #category : 'accessing' }
Float >> successor [
	(self isNaN or: [ self = Float infinity ]) ifTrue: [ ^ self ].
	self = 0.0 ifTrue: [ ^ Float fmin ].
	^ Float fromIEEE64Bit: self asIEEE64BitWord + self sign
]

{ #category : 'accessing' }
Float >> predecessor [
	^ self negated successor negated
]

{ #category : 'arithmetic' }
Float >> abs [
	^ self <= 0.0 ifTrue: [ 0.0 - self ] ifFalse: [ self ]
]

{ #category : 'arithmetic' }
Float >> negated [
	^ self * -1.0
]

{ #category : 'mathematical functions' }
Float >> cos [
	<primitive: 'primitiveCos' module: 'FloatMathPlugin'>
	"Both identities avoid the rounding of an added quarter turn."
	| half |
	half := (self / 2.0) sin.
	(half abs < 0.5 or: [ (self * 2.0) isInfinite ]) ifTrue: [ ^ 1.0 - (2.0 * half * half) ].
	^ (self * 2.0) sin / (2.0 * self sin) min: 1.0 max: -1.0
]

{ #category : 'mathematical functions' }
Float >> tan [
	<primitive: 'primitiveTan' module: 'FloatMathPlugin'>
	^ self sin / self cos
]

{ #category : 'mathematical functions' }
Float >> arcSin [
	<primitive: 'primitiveArcSin' module: 'FloatMathPlugin'>
	self abs > 1.0 ifTrue: [ ^ self errorOutsideDomainOf: 'arcSin' ].
	^ self arcTan: (1.0 - self * (1.0 + self)) sqrt
]

{ #category : 'mathematical functions' }
Float >> arcCos [
	<primitive: 'primitiveArcCos' module: 'FloatMathPlugin'>
	self abs > 1.0 ifTrue: [ ^ self errorOutsideDomainOf: 'arcCos' ].
	^ (1.0 - self * (1.0 + self)) sqrt arcTan: self
]

{ #category : 'mathematical functions' }
Float >> arcTan: denominator [
	"The angle of the point denominator @ self, from -pi to pi."
	| angle |
	denominator = 0 ifTrue: [ ^ Float halfPi * self sign ].
	angle := (self / denominator) arcTan.
	^ denominator > 0 ifTrue: [ angle ] ifFalse: [ angle + (Float pi sign: self) ]
]

{ #category : 'mathematical functions' }
Float >> log [
	<primitive: 'primitiveLog10' module: 'FloatMathPlugin'>
	^ self log: 10
]

{ #category : 'mathematical functions' }
Float >> raisedToFloat: exponent [
	<primitive: 'primitiveRaisedToPower' module: 'FloatMathPlugin'>
	"Whole powers of two are kept out of exp, which would magnify the rounding of its argument."
	| twos |
	(exponent abs < 1024 and: [ exponent fractionPart = 0.0 ]) ifTrue: [ ^ self raisedToInteger: exponent truncated ].
	self < 0.0 ifTrue: [
		exponent fractionPart = 0.0 ifFalse: [ ^ self errorOutsideDomainOf: 'A fractional power' ].
		^ (self negated raisedToFloat: exponent) * ((exponent / 2) fractionPart = 0.0 ifTrue: [ 1 ] ifFalse: [ -1 ]) ].
	exponent = 0.5 ifTrue: [ ^ self sqrt ].
	(self > 2.0 and: [ self isFinite and: [ exponent abs < 1024 ] ]) ifFalse: [ ^ (self ln * exponent) exp ].
	twos := self exponent * exponent.
	^ (twos fractionPart * 2.0 ln + (self significand ln * exponent)) exp timesTwoPower: twos truncated
]

{ #category : 'mathematical functions' }
Float >> sqrt [
	^ self < 0.0 ifTrue: [ self errorOutsideDomainOf: 'sqrt' ] ifFalse: [ self primitiveSqrt ]
]

{ #category : 'mathematical functions' }
Float >> ln [
	^ self < 0.0 ifTrue: [ self errorOutsideDomainOf: 'ln' ] ifFalse: [ self primitiveLn ]
]

{ #category : 'rounding' }
Float >> truncated [
	| magnitude |
	self isFinite ifFalse: [ ^ self errorOutsideDomainOf: 'Conversion to an integer' ].
	magnitude := self significandAsInteger bitShift: self ulpExponent.
	^ self < 0.0 ifTrue: [ magnitude negated ] ifFalse: [ magnitude ]
]

{ #category : 'rounding' }
Float >> rounded [
	^ self fractionPart abs >= 0.5 ifTrue: [ self truncated + self sign ] ifFalse: [ self truncated ]
]

{ #category : 'rounding' }
Float >> round: places [
	^ self isFinite ifTrue: [ super round: places ] ifFalse: [ self ]
]

{ #category : 'rounding' }
Float >> fractionPart [
	"From 2^52 on there are no bits after the point. VMs disagree on primitive 52 for negatives."
	self abs < 4503599627370496.0 ifTrue: [ ^ self - self truncated asFloat ].
	^ self isNaN ifTrue: [ self ] ifFalse: [ 0.0 ]
]

{ #category : 'comparing' }
Float >> hash [
	(self isFinite and: [ self fractionPart = 0.0 ]) ifTrue: [ ^ self truncated hash ].
	^ ((self basicAt: 1) hash + (self basicAt: 2) hash) hashMultiply
]

{ #category : 'testing' }
Float >> isFloat [
	^ true
]

{ #category : 'testing' }
Float >> isFinite [
	^ self - self = 0.0
]

{ #category : 'testing' }
Float >> isInfinite [
	^ self abs = Float infinity
]

{ #category : 'testing' }
Float >> isNaN [
	^ self ~= self
]

{ #category : 'testing' }
Float >> isLiteral [
	^ self isFinite
]

{ #category : 'converting' }
Float >> asFloat [
	^ self
]

{ #category : 'converting' }
Float >> asExactFraction [
	| significand zeros exponent |
	(self isFinite not or: [ self fractionPart = 0.0 ]) ifTrue: [ ^ self truncated ].
	significand := self significandAsInteger.
	zeros := significand lowBit - 1.
	exponent := self ulpExponent + zeros.
	^ Fraction basicNew setNumerator: (significand >> zeros) * self sign denominator: 1 << exponent negated
]

{ #category : 'converting' }
Float >> asFraction [
	"The first convergent of the continued fraction that is this Float again."
	| rest whole top bottom oldTop oldBottom next |
	rest := self asExactFraction.
	top := oldBottom := 1.
	bottom := oldTop := 0.
	[
	whole := rest floor.
	next := whole * top + oldTop.
	oldTop := top.
	top := next.
	next := whole * bottom + oldBottom.
	oldBottom := bottom.
	bottom := next.
	(top / bottom) asFloat = self ] whileFalse: [ rest := (rest - whole) reciprocal ].
	^ top / bottom
]

{ #category : 'converting' }
Float >> asApproximateFraction [
	^ self asFraction
]

{ #category : 'copying' }
Float >> shallowCopy [
	^ self
]

{ #category : 'copying' }
Float >> deepCopy [
	^ self
]

{ #category : 'printing' }
Float >> printOn: aStream base: base [
	self isNaN ifTrue: [ ^ aStream nextPutAll: 'Float nan' ].
	self isInfinite ifTrue: [
		^ aStream nextPutAll: (self > 0.0 ifTrue: [ 'Float infinity' ] ifFalse: [ 'Float negativeInfinity' ]) ].
	self signBit = 1 ifTrue: [ aStream nextPut: $- ].
	self = 0.0 ifTrue: [ ^ aStream nextPutAll: '0.0' ].
	(FloatDigits of: self abs base: base) writeOn: aStream
]

{ #category : 'printing' }
Float >> storeOn: aStream [
	self isFinite ifTrue: [ self printOn: aStream ] ifFalse: [ aStream nextPut: $(; print: self; nextPut: $) ]
]

{ #category : 'coercing' }
Float >> generality [
	^ 40
]

{ #category : 'coercing' }
Float >> coerce: aNumber [
	^ aNumber asFloat
]

{ #category : 'coercing' }
Float >> adaptToNumber: aNumber andCompare: selector [
	(aNumber isInteger and: [ aNumber highBitOfMagnitude <= 53 ]) ifTrue: [
		^ aNumber asFloat perform: selector with: self ].
	^ super adaptToNumber: aNumber andCompare: selector
]

{ #category : 'private' }
Float >> divideSlowlyBy: aNumber [
	^ (aNumber isNumber and: [ aNumber = 0 ]) ifTrue: [ self errorZeroDivide ] ifFalse: [
		aNumber isFloat ifTrue: [ Float nan ] ifFalse: [ aNumber adaptToNumber: self andSend: #/ ] ]
]
