"
Reads numbers in Smalltalk's syntax from a positionable stream: 42, -16r1F, 2.5e-3, 1.50s2.
It stops before the first character that is not part of the number. Floats are rounded correctly.
What has been read so far is mantissa / base^places.
"
Class {
	#name : 'NumberParser',
	#superclass : 'Object',
	#instVars : [ 'stream', 'isNegative', 'base', 'mantissa', 'places' ],
	#category : 'Numbers'
}

{ #category : 'instance creation' }
NumberParser class >> on: stringOrStream [
	^ self new setStream: (stringOrStream isStream ifTrue: [ stringOrStream ] ifFalse: [ stringOrStream readStream ])
]

{ #category : 'instance creation' }
NumberParser class >> parse: aString [
	"The whole string, apart from surrounding white space, must be one number."
	| parser |
	parser := self on: aString trimBoth.
	^ parser whole: parser nextNumber
]

{ #category : 'parsing' }
NumberParser >> nextNumber [
	| exponent |
	self readMantissa.
	(stream peekFor: $s) ifTrue: [
		^ (self exactTimes: 0) asScaledDecimal: ((self atDigitInBase: 10) ifTrue: [ self nextUnsignedIntegerBase: 10 ] ifFalse: [ places ]) ].
	exponent := self nextExponent: 'edq'.
	^ places = 0
		ifTrue: [ self exactTimes: (exponent ifNil: [ 0 ]) ]
		ifFalse: [ self floatTimes: (exponent ifNil: [ 0 ]) ]
]

{ #category : 'parsing' }
NumberParser >> nextScaledDecimal [
	| start number |
	start := stream position.
	number := self nextNumber.
	number isFloat ifFalse: [ ^ number asScaledDecimal ].
	stream position: start.
	self readMantissa.
	^ (self exactTimes: ((self nextExponent: 'edq') ifNil: [ 0 ])) asScaledDecimal: places
]

{ #category : 'parsing' }
NumberParser >> nextJsonNumber [
	| exponent |
	self readSign.
	base := 10.
	mantissa := (stream peekFor: $0) ifTrue: [ 0 ] ifFalse: [ self nextUnsignedIntegerBase: 10 ].
	self readFraction.
	exponent := self nextExponent: 'eE'.
	^ (places = 0 and: [ exponent isNil ])
		ifTrue: [ self exactTimes: 0 ]
		ifFalse: [ self floatTimes: (exponent ifNil: [ 0 ]) ]
]

{ #category : 'parsing' }
NumberParser >> nextIntegerBase: radix [
	self readSign.
	^ self signed: (self nextUnsignedIntegerBase: radix)
]

{ #category : 'parsing' }
NumberParser >> nextUnsignedIntegerBase: radix [
	| digits |
	(self atDigitInBase: radix) ifFalse: [ ^ self fail: 'A digit is expected' ].
	digits := self nextDigitsInBase: radix.
	^ self valueOf: digits base: radix
]

{ #category : 'parsing' }
NumberParser >> wholeUnsignedIntegerBase: radix [
	^ self whole: (self nextUnsignedIntegerBase: radix)
]

{ #category : 'parsing' }
NumberParser >> whole: aNumber [
	^ stream atEnd ifTrue: [ aNumber ] ifFalse: [ self fail: 'Unexpected ' , stream peek printString , ' in a number' ]
]

{ #category : 'private' }
NumberParser >> setStream: aStream [
	stream := aStream
]

{ #category : 'private' }
NumberParser >> fail: aString [
	^ NumberSyntaxError new signal: aString
]

{ #category : 'private' }
NumberParser >> atDigitInBase: radix [
	^ stream atEnd not and: [ stream peek digitValue between: 0 and: radix - 1 ]
]

{ #category : 'private' }
NumberParser >> signed: aNumber [
	^ isNegative ifTrue: [ aNumber negated ] ifFalse: [ aNumber ]
]

{ #category : 'private' }
NumberParser >> readSign [
	isNegative := stream peekFor: $-.
	isNegative ifFalse: [ stream peekFor: $+ ]
]

{ #category : 'private' }
NumberParser >> readMantissa [
	self readSign.
	base := 10.
	mantissa := self nextUnsignedIntegerBase: 10.
	(stream peekFor: $r) ifTrue: [
		(mantissa between: 2 and: 36) ifFalse: [ ^ self fail: 'A radix is between 2 and 36' ].
		base := mantissa.
		(stream peekFor: $-) ifTrue: [ isNegative := isNegative not ].
		mantissa := self nextUnsignedIntegerBase: base ].
	self readFraction
]

{ #category : 'private' }
NumberParser >> readFraction [
	| digits |
	places := 0.
	(stream peekFor: $.) ifFalse: [ ^ self ].
	digits := self nextDigitsInBase: base.
	digits isEmpty ifTrue: [ ^ stream skip: -1 ].
	places := digits size.
	mantissa := mantissa * (base raisedToInteger: places) + (self valueOf: digits base: base)
]

{ #category : 'private' }
NumberParser >> nextExponent: letters [
	"nil, with nothing consumed, if no exponent follows."
	| start sign |
	(letters includes: stream peek) ifFalse: [ ^ nil ].
	start := stream position.
	stream next.
	sign := (stream peekFor: $-) ifTrue: [ -1 ] ifFalse: [ stream peekFor: $+. 1 ].
	(self atDigitInBase: 10) ifTrue: [ ^ sign * (self nextUnsignedIntegerBase: 10) ].
	stream position: start.
	^ nil
]

{ #category : 'private' }
NumberParser >> exactTimes: exponent [
	exponent abs > 100000 ifTrue: [ ^ self fail: 'The exponent of an exact number is limited to 100000' ].
	^ self signed: mantissa * (base raisedToInteger: exponent - places)
]

{ #category : 'private' }
NumberParser >> floatTimes: exponent [
	"Far outside the range of Float, the power is not worth computing."
	| power |
	power := exponent - places.
	(mantissa = 0 or: [ power + mantissa highBit < -1100 ]) ifTrue: [ ^ self signed: 0.0 ].
	power > 1100 ifTrue: [ ^ self signed: Float infinity ].
	^ self signed: (Float
		numerator: mantissa * (base raisedToInteger: (power max: 0))
		denominator: (base raisedToInteger: (power negated max: 0)))
]

{ #category : 'private' }
NumberParser >> nextDigitsInBase: radix [
	^ stream nextWhile: [ :each | each digitValue between: 0 and: radix - 1 ]
]

{ #category : 'private' }
NumberParser >> valueOf: digits base: radix [
	"A long run is halved, since adding one digit at a time would take quadratic time."
	| half value |
	digits size > 40 ifTrue: [
		half := digits size // 2.
		^ (self valueOf: (digits allButLast: half) base: radix) * (radix raisedToInteger: half) + (self valueOf: (digits last: half) base: radix) ].
	value := 0.
	1 to: digits size do: [ :index | value := value * radix + (digits at: index) digitValue ].
	^ value
]
