Extension { #name : 'Boolean' }

{ #category : '*JSON' }
Boolean >> jsonOn: aWriter [
	aWriter writeToken: self printString
]
