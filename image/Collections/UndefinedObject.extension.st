Extension { #name : 'UndefinedObject' }

{ #category : '*Collections' }
UndefinedObject >> isEmptyOrNil [
	^ true
]
