Extension { #name : 'Collection' }

{ #category : '*Ansi' }
Collection >> rehash [
	"Only hashed collections have anything to do."
]
