"
A Symbol with a character of 256 or above.
"
Class {
	#name : 'WideSymbol',
	#superclass : 'Symbol',
	#type : 'words',
	#category : 'Text'
}

{ #category : 'private' }
WideSymbol >> species [
	^ WideString
]
