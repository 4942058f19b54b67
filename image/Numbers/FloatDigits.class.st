"
The shortest digits that identify a positive Float, whose value is 0.digits times base^point.
"
Class {
	#name : 'FloatDigits',
	#superclass : 'Object',
	#instVars : [ 'digits', 'point' ],
	#category : 'Numbers'
}

{ #category : 'instance creation' }
FloatDigits class >> of: aFloat base: base [
	^ self new setFloat: aFloat base: base
]

{ #category : 'printing' }
FloatDigits >> writeOn: aStream [
	(point between: -3 and: 16) ifFalse: [
		self writeOn: aStream pointAfter: 1.
		^ aStream nextPut: $e; print: point - 1 ].
	point > 0
		ifTrue: [ self writeOn: aStream pointAfter: point ]
		ifFalse: [ aStream nextPutAll: '0.'; next: point negated put: $0; nextPutAll: digits ]
]

{ #category : 'private' }
FloatDigits >> writeOn: aStream pointAfter: count [
	| padded |
	padded := digits padRightTo: count + 1 with: $0.
	aStream nextPutAll: (padded first: count); nextPut: $.; nextPutAll: (padded allButFirst: count)
]

{ #category : 'private' }
FloatDigits >> setFloat: aFloat base: base [
	(base = 10 and: [ self tryFewDigits: aFloat ]) ifFalse: [ self generate: aFloat base: base ]
]

{ #category : 'private' }
FloatDigits >> tryFewDigits: aFloat [
	"An integer of up to 15 digits and a power of ten up to 10^22 are exact, so their quotient is
	rounded just as reading the decimal would round it."
	| unit |
	unit := 1.0.
	0 to: 22 do: [ :places |
		| scaled |
		aFloat * unit < 1.0e15 ifFalse: [ ^ false ].
		scaled := (aFloat * unit) rounded.
		scaled asFloat / unit = aFloat ifTrue: [
			digits := scaled printString.
			point := digits size - places.
			^ true ].
		unit := unit * 10.0 ].
	^ false
]

{ #category : 'private' }
FloatDigits >> generate: aFloat base: base [
	"In exact integers, the value is rest / unit, and anything within below / unit under it or
	above / unit over it reads back as aFloat. Digits are emitted until they lie in that range."
	| significand exponent rest unit above below slack scale |
	significand := aFloat significandAsInteger.
	exponent := aFloat ulpExponent.
	slack := significand even ifTrue: [ 1 ] ifFalse: [ 0 ].
	point := (aFloat ln / base ln) floor - 1.
	scale := (base raisedTo: (point negated max: 0)) << (exponent max: 0).
	unit := (base raisedTo: (point max: 0)) << (exponent negated max: 0) * 4.
	rest := significand * scale * 4.
	above := scale * 2.
	below := (significand = (1 << 52) and: [ exponent > -1074 ]) ifTrue: [ scale ] ifFalse: [ above ].
	[ rest + above + slack > unit ] whileTrue: [
		unit := unit * base.
		point := point + 1 ].
	digits := String streamContents: [ :out |
		| digit mayStop mayRoundUp |
		[
		above := above * base.
		below := below * base.
		digit := rest * base // unit.
		rest := rest * base - (digit * unit).
		mayStop := rest < (below + slack).
		mayRoundUp := rest + above + slack > unit.
		mayStop or: [ mayRoundUp ] ] whileFalse: [ out nextPut: (Character digitValue: digit) ].
		(mayRoundUp and: [ mayStop not or: [ rest * 2 + (digit bitAnd: 1) > unit ] ]) ifTrue: [ digit := digit + 1 ].
		out nextPut: (Character digitValue: digit) ]
]
