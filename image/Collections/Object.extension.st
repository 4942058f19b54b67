Extension { #name : 'Object' }

{ #category : '*Collections' }
Object >> asLink [
	^ ValueLink value: self
]
