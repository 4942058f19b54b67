Extension { #name : 'Character' }

{ #category : '*JSON' }
Character >> jsonOn: aWriter [
	aWriter writeString: self asString
]
