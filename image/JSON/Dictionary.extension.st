Extension { #name : 'Dictionary' }

{ #category : '*JSON' }
Dictionary >> jsonOn: aWriter [
	aWriter writeObject: self associations
]
