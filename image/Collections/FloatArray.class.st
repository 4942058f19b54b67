"
A packed array of 32-bit floats. What is stored is rounded to single precision.
"
Class {
	#name : 'FloatArray',
	#superclass : 'ArrayedCollection',
	#type : 'words',
	#category : 'Collections'
}

{ #category : 'accessing' }
FloatArray >> at: index [
	<primitive: 238>
	^ self errorSubscriptBounds: index
]

{ #category : 'accessing' }
FloatArray >> at: index put: aNumber [
	<primitive: 239>
	aNumber isNumber ifFalse: [ ^ self errorImproperStore ].
	aNumber isFloat ifFalse: [ ^ self at: index put: aNumber asFloat ].
	^ self errorStoring: aNumber at: index retrying: #at:put:
]

{ #category : 'accessing' }
FloatArray >> replaceFrom: start to: stop with: source startingAt: sourceStart [
	"The primitive would take the words of a WordArray for the bits of floats."
	^ super
		replaceFrom: start
		to: stop
		with: (source class == WordArray ifTrue: [ source asArray ] ifFalse: [ source ])
		startingAt: sourceStart
]

{ #category : 'arithmetic' }
FloatArray >> dot: aFloatArray [
	^ (self asArray * aFloatArray asArray) sum
]
