Extension { #name : 'Collection' }

{ #category : '*JSON' }
Collection >> jsonOn: aWriter [
	aWriter writeArray: self
]
