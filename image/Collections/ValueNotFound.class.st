"
Signalled when no key of a dictionary has the value that was asked for.
"
Class {
	#name : 'ValueNotFound',
	#superclass : 'NotFound',
	#category : 'Collections'
}

{ #category : 'signalling' }
ValueNotFound class >> subject [
	^ 'Value'
]

{ #category : 'accessing' }
ValueNotFound >> value [
	^ object
]
