Extension { #name : 'OrderedCollection' }

{ #category : '*Sorting' }
OrderedCollection >> sort: aBlock [
	self setArray: (self asArray sort: aBlock) size: self size
]
