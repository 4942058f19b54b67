"
A packed array of unsigned 32-bit integers.
"
Class {
	#name : 'WordArray',
	#superclass : 'UnsignedArray',
	#type : 'words',
	#category : 'Collections'
}

{ #category : 'accessing' }
WordArray >> replaceFrom: start to: stop with: source startingAt: sourceStart [
	"The primitive would take the bits of floats for integers."
	^ super
		replaceFrom: start
		to: stop
		with: (source class == FloatArray ifTrue: [ source asArray ] ifFalse: [ source ])
		startingAt: sourceStart
]
