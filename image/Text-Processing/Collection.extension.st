Extension { #name : 'Collection' }

{ #category : '*Text-Processing' }
Collection >> joinUsing: separator [
	^ separator join: self
]

{ #category : '*Text-Processing' }
Collection >> joinSeparatedBy: separator [
	^ separator join: self
]

{ #category : '*Text-Processing' }
Collection >> asCommaString [
	^ ', ' join: self
]

{ #category : '*Text-Processing' }
Collection >> asStringOn: aStream delimiter: aString [
	aStream nextPutAll: (aString join: self)
]

{ #category : '*Text-Processing' }
Collection >> asCommaStringAnd [
	| items |
	items := self asArray.
	^ items size < 2 ifTrue: [ items asCommaString ] ifFalse: [ items allButLast asCommaString , ' and ' , items last asString ]
]
