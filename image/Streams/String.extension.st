Extension { #name : 'String' }

{ #category : '*Streams' }
String >> putOn: aStream [
	aStream nextPutAll: self
]
