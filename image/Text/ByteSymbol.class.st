"
A Symbol of characters below 256.
"
Class {
	#name : 'ByteSymbol',
	#superclass : 'Symbol',
	#type : 'bytes',
	#category : 'Text'
}

{ #category : 'testing' }
ByteSymbol >> isByteString [
	^ true
]

{ #category : 'private' }
ByteSymbol >> species [
	^ ByteString
]
