Extension { #name : #Integer }

Integer >> primDigitAdd: a [
	<primitive: 'primDigitAdd' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitSubtract: a [
	<primitive: 'primDigitSubtract' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitCompare: a [
	<primitive: 'primDigitCompare' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitMultiplyNegative: a with: b [
	<primitive: 'primDigitMultiplyNegative' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitDivNegative: a with: b [
	<primitive: 'primDigitDivNegative' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitBitShiftMagnitude: a [
	<primitive: 'primDigitBitShiftMagnitude' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitBitAnd: a [
	<primitive: 'primDigitBitAnd' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitBitOr: a [
	<primitive: 'primDigitBitOr' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primDigitBitXor: a [
	<primitive: 'primDigitBitXor' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primAnyBitFromTo: a with: b [
	<primitive: 'primAnyBitFromTo' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primMontgomeryDigitLength [
	<primitive: 'primMontgomeryDigitLength' module: 'LargeIntegers'>
	^ #failed
]

Integer >> primMontgomeryTimesModulo: a with: b with: c [
	<primitive: 'primMontgomeryTimesModulo' module: 'LargeIntegers'>
	^ #failed
]
