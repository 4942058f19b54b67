"
A String of characters below 256, one byte each.
"
Class {
	#name : 'ByteString',
	#superclass : 'String',
	#type : 'bytes',
	#category : 'Text'
}

{ #category : 'primitives' }
ByteString class >> indexOfCode: code in: aString startingAt: start [
	<primitive: 'primitiveIndexOfAsciiInString' module: 'MiscPrimitivePlugin'>
	start to: aString size do: [ :index | (aString basicAt: index) = code ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'searching' }
ByteString >> indexOf: anObject startingAt: start [
	^ anObject isCharacter
		ifTrue: [ ByteString indexOfCode: anObject asInteger in: self startingAt: (start max: 1) ]
		ifFalse: [ 0 ]
]

{ #category : 'testing' }
ByteString >> isByteString [
	^ true
]

{ #category : 'converting' }
ByteString >> asByteArray [
	^ (ByteArray new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]
