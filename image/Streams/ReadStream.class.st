"
Reads a sequence from its start. At the end, next answers nil.
"
Class {
	#name : 'ReadStream',
	#superclass : 'PositionableStream',
	#category : 'Streams'
}

{ #category : 'converting' }
ReadStream >> readStream [
	^ self
]

{ #category : 'writing' }
ReadStream >> nextPut: anObject [
	^ self shouldNotImplement
]
