Extension { #name : 'UndefinedObject' }

{ #category : '*JSON' }
UndefinedObject >> jsonOn: aWriter [
	aWriter writeToken: 'null'
]
