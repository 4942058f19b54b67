Extension { #name : 'Object' }

{ #category : '*Streams' }
Object >> putOn: aStream [
	aStream nextPutAll: self displayString
]
