"
Floats of 64 bits, as Float64ArrayPlugin takes them.
"
Class {
	#name : #Doubles,
	#superclass : #DoubleWordArray,
	#type : #doubleWords,
	#category : #Trials
}

Doubles >> addArray: a [
	<primitive: 'primitiveAddFloat64Array' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> addScalar: a [
	<primitive: 'primitiveAddScalar' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> subArray: a [
	<primitive: 'primitiveSubFloat64Array' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> subScalar: a [
	<primitive: 'primitiveSubScalar' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> mulArray: a [
	<primitive: 'primitiveMulFloat64Array' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> mulScalar: a [
	<primitive: 'primitiveMulScalar' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> divArray: a [
	<primitive: 'primitiveDivFloat64Array' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> divScalar: a [
	<primitive: 'primitiveDivScalar' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> dotProduct: a [
	<primitive: 'primitiveDotProduct' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> equal: a [
	<primitive: 'primitiveEqual' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> hashArray [
	<primitive: 'primitiveHashArray' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> normalize [
	<primitive: 'primitiveNormalize' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> total [
	<primitive: 'primitiveSum' module: 'Float64ArrayPlugin'>
	^ #failed
]

Doubles >> fromFloatArray: a [
	<primitive: 'primitiveFromFloatArray' module: 'Float64ArrayPlugin'>
	^ #failed
]
