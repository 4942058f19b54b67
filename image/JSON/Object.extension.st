Extension { #name : 'Object' }

{ #category : '*JSON' }
Object >> asJson [
	^ JSON stringify: self
]

{ #category : '*JSON' }
Object >> jsonOn: aWriter [
	aWriter refuse: self class name withArticle capitalized
]
