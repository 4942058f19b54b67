"
FloatArrayPlugin, Float64ArrayPlugin, Matrix2x3Plugin and LargeIntegers.
"
Class {
	#name : #NumberTrial,
	#superclass : #Trial,
	#category : #Trials
}

NumberTrial >> doubles: count [
	^ Doubles withAll: ((1 to: count) collect: [ :each | ((self word bitAnd: 16r801FFFFF) bitOr: 16r3FE00000) * 16r100000000 + self word ])
]

NumberTrial >> combine: array with: other [
	#(#addArray #subArray #mulArray #divArray #dotProduct #equal) do: [ :each |
		self note: (self call: each on: array with: { other }) ].
	#(#addScalar #subScalar #mulScalar #divScalar) do: [ :each |
		self note: (self call: each on: array with: { (self from: -900 to: 900) / (self any: #(7.0 8.0)) }) ].
	#(#total #hashArray #normalize) do: [ :each | self note: (self call: each on: array with: #()) ]
]

NumberTrial >> trySingles [
	self combine: (self singles: case) with: (self singles: case)
]

NumberTrial >> tryDoubles [
	| doubles |
	doubles := self doubles: case.
	self combine: doubles with: (self doubles: case).
	self note: (self call: #fromFloatArray on: doubles with: { self singles: case })
]

NumberTrial >> point [
	^ (self from: -500 to: 500) @ ((self from: -5000 to: 5000) / 8.0)
]

NumberTrial >> tryMatrices [
	| matrix |
	matrix := self singles: 6.
	#(#transformPoint #invertPoint) do: [ :each | self note: (self call: each on: matrix with: { self point }) ].
	#(#transformRectInto #invertRectInto) do: [ :each |
		self note: (self call: each on: matrix with: { { self point. self point }. Array new: 2 }) ].
	self note: (self call: #composeMatrix on: matrix with: { self singles: 6. self singles: 6 })
]

NumberTrial >> integerOfWords: count [
	"With the words that make carries and borrows run far."
	^ (1 to: count) inject: 1 into: [ :sum :each | sum * 16r100000000 + (self any: { 0. 16rFFFFFFFF. self word. self word }) ]
]

NumberTrial >> tryLargeIntegers [
	| a b |
	a := self integerOfWords: (self from: 2 to: 90).
	b := self integerOfWords: (self from: 2 to: 90).
	#(#primDigitAdd #primDigitSubtract #primDigitCompare #primDigitBitAnd #primDigitBitOr #primDigitBitXor) do: [ :each |
		self note: (self call: each on: a with: { b }) ].
	#(#primDigitMultiplyNegative #primDigitDivNegative) do: [ :each | self note: (self call: each on: a with: { b. self oneIn: 2 }) ].
	self note: (self call: #primDigitBitShiftMagnitude on: a with: { self from: -300 to: 300 }).
	self note: (self call: #primAnyBitFromTo on: a with: { self from: 1 to: 40. self from: 30 to: 70 })
]

NumberTrial >> tryMontgomeryProducts [
	| modulus inverse |
	modulus := (self integerOfWords: (self from: 3 to: 20)) bitOr: 1.
	"Each step doubles the number of right bits."
	inverse := (1 to: 5) inject: 1 into: [ :guess :step | 2 - (modulus * guess) * guess \\ 16r100000000 ].
	self note: (self call: #primMontgomeryDigitLength on: modulus with: #()).
	self note: (self call: #primMontgomeryTimesModulo on: (self integerOfWords: 20) \\ modulus with: {
		(self integerOfWords: 20) \\ modulus. modulus. 16r100000000 - inverse })
]
