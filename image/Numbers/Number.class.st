"
The root of the numbers. When the operands differ in kind, the argument is asked to
adaptToNumber:andSend:, and the less general one is converted: Integer, then Fraction, then
ScaledDecimal, then Float. Comparisons are exact whatever the kinds.
"
Class {
	#name : 'Number',
	#superclass : 'Magnitude',
	#category : 'Numbers'
}

{ #category : 'instance creation' }
Number class >> new [
	^ self error: 'Numbers are made by arithmetic, not by new'
]

{ #category : 'instance creation' }
Number class >> readFrom: stringOrStream [
	^ (NumberParser on: stringOrStream) nextNumber
]

{ #category : 'instance creation' }
Number class >> readFrom: stringOrStream ifFail: aBlock [
	^ [ self readFrom: stringOrStream ] on: NumberSyntaxError do: [ :error | aBlock value ]
]

{ #category : 'instance creation' }
Number class >> one [
	^ 1
]

{ #category : 'instance creation' }
Number class >> zero [
	^ 0
]

{ #category : 'arithmetic' }
Number >> + aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> - aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> * aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> / aNumber [
	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> // aNumber [
	^ (self / aNumber) floor
]

{ #category : 'arithmetic' }
Number >> \\ aNumber [
	^ self - (self // aNumber * aNumber)
]

{ #category : 'arithmetic' }
Number >> % aNumber [
	^ self \\ aNumber
]

{ #category : 'arithmetic' }
Number >> quo: aNumber [
	^ (self / aNumber) truncated
]

{ #category : 'arithmetic' }
Number >> rem: aNumber [
	^ self - ((self quo: aNumber) * aNumber)
]

{ #category : 'arithmetic' }
Number >> abs [
	^ self < 0 ifTrue: [ self negated ] ifFalse: [ self ]
]

{ #category : 'arithmetic' }
Number >> negated [
	^ 0 - self
]

{ #category : 'arithmetic' }
Number >> reciprocal [
	^ 1 / self
]

{ #category : 'arithmetic' }
Number >> squared [
	^ self * self
]

{ #category : 'arithmetic' }
Number >> sign [
	^ self > 0 ifTrue: [ 1 ] ifFalse: [ self < 0 ifTrue: [ -1 ] ifFalse: [ 0 ] ]
]

{ #category : 'arithmetic' }
Number >> sign: aNumber [
	^ aNumber signBit = self signBit ifTrue: [ self ] ifFalse: [ self negated ]
]

{ #category : 'arithmetic' }
Number >> signBit [
	^ self < 0 ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'mathematical functions' }
Number >> sqrt [
	^ self asFloat sqrt
]

{ #category : 'mathematical functions' }
Number >> exp [
	^ self asFloat exp
]

{ #category : 'mathematical functions' }
Number >> ln [
	^ self asFloat ln
]

{ #category : 'mathematical functions' }
Number >> log [
	^ self asFloat log
]

{ #category : 'mathematical functions' }
Number >> log2 [
	^ self log: 2
]

{ #category : 'mathematical functions' }
Number >> log: base [
	"Exact for a whole power of the base."
	| estimate |
	estimate := self ln / base ln.
	estimate isFinite ifFalse: [ ^ estimate ].
	^ ((estimate - estimate rounded) abs < 1.0e-9 and: [ estimate abs < 100000 and: [ (base raisedToInteger: estimate rounded) = self ] ])
		ifTrue: [ estimate rounded asFloat ]
		ifFalse: [ estimate ]
]

{ #category : 'mathematical functions' }
Number >> floorLog: base [
	| estimate |
	estimate := (self ln / base ln) rounded.
	^ (base raisedToInteger: estimate) > self ifTrue: [ estimate - 1 ] ifFalse: [ estimate ]
]

{ #category : 'mathematical functions' }
Number >> sin [
	^ self asFloat sin
]

{ #category : 'mathematical functions' }
Number >> cos [
	^ self asFloat cos
]

{ #category : 'mathematical functions' }
Number >> tan [
	^ self asFloat tan
]

{ #category : 'mathematical functions' }
Number >> arcSin [
	^ self asFloat arcSin
]

{ #category : 'mathematical functions' }
Number >> arcCos [
	^ self asFloat arcCos
]

{ #category : 'mathematical functions' }
Number >> arcTan [
	^ self asFloat arcTan
]

{ #category : 'mathematical functions' }
Number >> arcTan: denominator [
	^ self asFloat arcTan: denominator
]

{ #category : 'mathematical functions' }
Number >> sinh [
	"Near zero the difference of exponentials cancels, so the series is summed instead."
	| square |
	self abs < 1 ifFalse: [ ^ (self exp - self negated exp) / 2 ].
	square := self asFloat squared.
	^ self * ((18 to: 2 by: -2) inject: 1.0 into: [ :sum :n | sum * square / (n * (n + 1)) + 1.0 ])
]

{ #category : 'mathematical functions' }
Number >> cosh [
	^ (self exp + self negated exp) / 2
]

{ #category : 'mathematical functions' }
Number >> tanh [
	^ self abs > 20 ifTrue: [ self sign asFloat ] ifFalse: [ self sinh / self cosh ]
]

{ #category : 'mathematical functions' }
Number >> degreesToRadians [
	^ self asFloat / 180 * Float pi
]

{ #category : 'mathematical functions' }
Number >> radiansToDegrees [
	^ self asFloat / Float pi * 180
]

{ #category : 'mathematical functions' }
Number >> degreeSin [
	^ self degreesToRadians sin
]

{ #category : 'mathematical functions' }
Number >> degreeCos [
	^ (90 - self) degreeSin
]

{ #category : 'mathematical functions' }
Number >> ** exponent [
	^ self raisedTo: exponent
]

{ #category : 'mathematical functions' }
Number >> raisedTo: exponent [
	exponent isInteger ifTrue: [ ^ self raisedToInteger: exponent ].
	^ self asFloat raisedToFloat: exponent asFloat
]

{ #category : 'mathematical functions' }
Number >> raisedToInteger: exponent [
	| result |
	exponent < 0 ifTrue: [ ^ (self raisedToInteger: exponent negated) reciprocal ].
	result := self coerce: 1.
	exponent highBit to: 1 by: -1 do: [ :index |
		result := result * result.
		(exponent bitAt: index) = 1 ifTrue: [ result := result * self ] ].
	^ result
]

{ #category : 'rounding' }
Number >> truncated [
	^ self subclassResponsibility
]

{ #category : 'rounding' }
Number >> floor [
	| whole |
	whole := self truncated.
	^ self < whole ifTrue: [ whole - 1 ] ifFalse: [ whole ]
]

{ #category : 'rounding' }
Number >> ceiling [
	| whole |
	whole := self truncated.
	^ self > whole ifTrue: [ whole + 1 ] ifFalse: [ whole ]
]

{ #category : 'rounding' }
Number >> rounded [
	"A half goes away from zero."
	| whole |
	whole := self truncated.
	^ (self - whole) abs * 2 >= 1 ifTrue: [ whole + self sign ] ifFalse: [ whole ]
]

{ #category : 'rounding' }
Number >> roundTo: quantum [
	^ (self / quantum) rounded * quantum
]

{ #category : 'rounding' }
Number >> roundUpTo: quantum [
	^ (self / quantum) ceiling * quantum
]

{ #category : 'rounding' }
Number >> roundDownTo: quantum [
	^ (self / quantum) floor * quantum
]

{ #category : 'rounding' }
Number >> truncateTo: quantum [
	^ (self quo: quantum) * quantum
]

{ #category : 'rounding' }
Number >> round: places [
	^ self coerce: (self asExactFraction roundTo: (10 raisedTo: places negated))
]

{ #category : 'rounding' }
Number >> integerPart [
	^ self coerce: self truncated
]

{ #category : 'rounding' }
Number >> fractionPart [
	^ self - self integerPart
]

{ #category : 'comparing' }
Number >> = anObject [
	^ anObject isNumber and: [ anObject adaptToNumber: self andCompare: #= ]
]

{ #category : 'comparing' }
Number >> < aNumber [
	^ aNumber adaptToNumber: self andCompare: #<
]

{ #category : 'comparing' }
Number >> > aNumber [
	^ aNumber adaptToNumber: self andCompare: #>
]

{ #category : 'comparing' }
Number >> <= aNumber [
	^ aNumber adaptToNumber: self andCompare: #<=
]

{ #category : 'comparing' }
Number >> >= aNumber [
	^ aNumber adaptToNumber: self andCompare: #>=
]

{ #category : 'comparing' }
Number >> closeTo: aNumber [
	^ self = aNumber or: [ self closeTo: aNumber precision: ((self abs max: aNumber abs) max: 1) * 0.0001 ]
]

{ #category : 'comparing' }
Number >> closeTo: aNumber precision: tolerance [
	^ (self - aNumber) abs < tolerance
]

{ #category : 'testing' }
Number >> isNumber [
	^ true
]

{ #category : 'testing' }
Number >> isZero [
	^ self = 0
]

{ #category : 'testing' }
Number >> positive [
	^ self >= 0
]

{ #category : 'testing' }
Number >> negative [
	^ self < 0
]

{ #category : 'testing' }
Number >> strictlyPositive [
	^ self > 0
]

{ #category : 'testing' }
Number >> even [
	^ self \\ 2 = 0
]

{ #category : 'testing' }
Number >> odd [
	^ self even not
]

{ #category : 'testing' }
Number >> isDivisibleBy: aNumber [
	^ aNumber ~= 0 and: [ self \\ aNumber = 0 ]
]

{ #category : 'testing' }
Number >> isFinite [
	^ true
]

{ #category : 'testing' }
Number >> isInfinite [
	^ false
]

{ #category : 'testing' }
Number >> isNaN [
	^ false
]

{ #category : 'converting' }
Number >> asNumber [
	^ self
]

{ #category : 'converting' }
Number >> asInteger [
	^ self truncated
]

{ #category : 'converting' }
Number >> asFloat [
	^ self subclassResponsibility
]

{ #category : 'converting' }
Number >> asFloatD [
	^ self asFloat
]

{ #category : 'converting' }
Number >> asFloatE [
	^ self asFloat
]

{ #category : 'converting' }
Number >> asFloatQ [
	^ self asFloat
]

{ #category : 'converting' }
Number >> asExactFraction [
	^ self
]

{ #category : 'converting' }
Number >> asTrueFraction [
	^ self asExactFraction
]

{ #category : 'converting' }
Number >> asFraction [
	^ self asExactFraction
]

{ #category : 'converting' }
Number >> asScaledDecimal [
	^ self asScaledDecimal: 8
]

{ #category : 'converting' }
Number >> asScaledDecimal: scale [
	^ ScaledDecimal value: self asExactFraction scale: scale
]

{ #category : 'intervals' }
Number >> to: stop [
	^ Interval from: self to: stop by: 1
]

{ #category : 'intervals' }
Number >> to: stop by: step [
	^ Interval from: self to: stop by: step
]

{ #category : 'intervals' }
Number >> to: stop do: aBlock [
	self to: stop by: 1 do: aBlock
]

{ #category : 'intervals' }
Number >> to: stop by: step do: aBlock [
	| next |
	step = 0 ifTrue: [ ^ self error: 'The step of a loop must not be zero' ].
	next := self.
	[ step > 0 ifTrue: [ next <= stop ] ifFalse: [ next >= stop ] ] whileTrue: [
		aBlock value: next.
		next := next + step ]
]

{ #category : 'printing' }
Number >> printOn: aStream [
	self printOn: aStream base: 10
]

{ #category : 'printing' }
Number >> printString: base [
	^ self printStringBase: base
]

{ #category : 'printing' }
Number >> printStringBase: base [
	^ String streamContents: [ :out | self printOn: out base: base ]
]

{ #category : 'printing' }
Number >> storeOn: aStream [
	self printOn: aStream
]

{ #category : 'printing' }
Number >> printOn: aStream showingDecimalPlaces: places [
	| unit scaled |
	self isFinite ifFalse: [ ^ self printOn: aStream ].
	unit := 10 raisedTo: (places max: 0).
	scaled := (self asExactFraction * unit) rounded.
	scaled < 0 ifTrue: [ aStream nextPut: $- ].
	aStream print: scaled abs // unit.
	places > 0 ifTrue: [ aStream nextPut: $.; nextPutAll: (scaled abs \\ unit printPaddedWith: $0 to: places) ]
]

{ #category : 'printing' }
Number >> printShowingDecimalPlaces: places [
	^ String streamContents: [ :out | self printOn: out showingDecimalPlaces: places ]
]

{ #category : 'coercing' }
Number >> generality [
	^ self subclassResponsibility
]

{ #category : 'coercing' }
Number >> coerce: aNumber [
	"The argument, which is no more general than the receiver, as a number of the receiver's kind."
	^ aNumber
]

{ #category : 'coercing' }
Number >> adaptToNumber: aNumber andSend: selector [
	^ aNumber generality < self generality
		ifTrue: [ (self coerce: aNumber) perform: selector with: self ]
		ifFalse: [ aNumber perform: selector with: (aNumber coerce: self) ]
]

{ #category : 'coercing' }
Number >> adaptToNumber: aNumber andCompare: selector [
	| left right |
	self isFinite ifFalse: [ ^ (aNumber isFinite ifTrue: [ 0.0 ] ifFalse: [ aNumber ]) perform: selector with: self ].
	aNumber isFinite ifFalse: [ ^ aNumber perform: selector with: 0.0 ].
	left := aNumber asExactFraction.
	right := self asExactFraction.
	^ left numerator * right denominator perform: selector with: right numerator * left denominator
]

{ #category : 'private' }
Number >> errorZeroDivide [
	^ ZeroDivide signalWithDividend: self
]

{ #category : 'private' }
Number >> errorOutsideDomainOf: name [
	^ DomainError new signal: name , ' is not defined for ' , self printString
]
