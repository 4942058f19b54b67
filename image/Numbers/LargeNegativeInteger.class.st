"
An integer below the range of SmallInteger. Its bytes are those of its magnitude.
"
Class {
	#name : 'LargeNegativeInteger',
	#superclass : 'LargePositiveInteger',
	#type : 'bytes',
	#category : 'Numbers'
}

{ #category : 'testing' }
LargeNegativeInteger >> negative [
	^ true
]

{ #category : 'converting' }
LargeNegativeInteger >> asFloat [
	^ self negated asFloat negated
]

{ #category : 'private' }
LargeNegativeInteger >> normalize [
	<primitive: 'primNormalizeNegative' module: 'LargeIntegers'>
	^ self primitiveFailed
]
