"
Signalled when a dictionary lacks the key that was asked for.
"
Class {
	#name : 'KeyNotFound',
	#superclass : 'NotFound',
	#category : 'Collections'
}

{ #category : 'signalling' }
KeyNotFound class >> subject [
	^ 'Key'
]

{ #category : 'accessing' }
KeyNotFound >> key [
	^ object
]
