Extension { #name : 'Object' }

{ #category : '*Streams' }
Object >> putOn: aStream [
	aStream collectionSpecies isStringClass ifTrue: [ aStream nextPutAll: self asString ] ifFalse: [ aStream nextPut: self ]
]
