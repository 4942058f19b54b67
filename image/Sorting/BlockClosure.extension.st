Extension { #name : 'BlockClosure' }

{ #category : '*Sorting' }
BlockClosure >> ascending [
	^ SortFunction property: self
]

{ #category : '*Sorting' }
BlockClosure >> descending [
	^ self ascending reversed
]
