Extension { #name : 'Symbol' }

{ #category : '*Sorting' }
Symbol >> ascending [
	^ SortFunction property: self
]

{ #category : '*Sorting' }
Symbol >> descending [
	^ self ascending reversed
]
