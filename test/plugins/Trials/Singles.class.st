"
Floats of 32 bits, as FloatArrayPlugin and Matrix2x3Plugin take them.
"
Class {
	#name : #Singles,
	#superclass : #WordArray,
	#type : #words,
	#category : #Trials
}

Singles >> addArray: a [
	<primitive: 'primitiveAddFloatArray' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> addScalar: a [
	<primitive: 'primitiveAddScalar' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> subArray: a [
	<primitive: 'primitiveSubFloatArray' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> subScalar: a [
	<primitive: 'primitiveSubScalar' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> mulArray: a [
	<primitive: 'primitiveMulFloatArray' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> mulScalar: a [
	<primitive: 'primitiveMulScalar' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> divArray: a [
	<primitive: 'primitiveDivFloatArray' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> divScalar: a [
	<primitive: 'primitiveDivScalar' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> dotProduct: a [
	<primitive: 'primitiveDotProduct' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> equal: a [
	<primitive: 'primitiveEqual' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> hashArray [
	<primitive: 'primitiveHashArray' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> normalize [
	<primitive: 'primitiveNormalize' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> total [
	<primitive: 'primitiveSum' module: 'FloatArrayPlugin'>
	^ #failed
]

Singles >> composeMatrix: a with: b [
	<primitive: 'primitiveComposeMatrix' module: 'Matrix2x3Plugin'>
	^ #failed
]

Singles >> transformPoint: a [
	<primitive: 'primitiveTransformPoint' module: 'Matrix2x3Plugin'>
	^ #failed
]

Singles >> invertPoint: a [
	<primitive: 'primitiveInvertPoint' module: 'Matrix2x3Plugin'>
	^ #failed
]

Singles >> transformRectInto: a with: b [
	<primitive: 'primitiveTransformRectInto' module: 'Matrix2x3Plugin'>
	^ #failed
]

Singles >> invertRectInto: a with: b [
	<primitive: 'primitiveInvertRectInto' module: 'Matrix2x3Plugin'>
	^ #failed
]
