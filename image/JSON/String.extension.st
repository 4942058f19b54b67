Extension { #name : 'String' }

{ #category : '*JSON' }
String >> jsonOn: aWriter [
	aWriter writeString: self
]

{ #category : '*JSON' }
String >> parseAsJson [
	^ JSON parse: self
]
