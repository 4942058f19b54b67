Extension { #name : 'String' }

{ #category : '*Streams' }
String class >> isStringClass [
	^ true
]

{ #category : '*Streams' }
String >> putOn: aStream [
	aStream nextPutAll: self
]
