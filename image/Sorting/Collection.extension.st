Extension { #name : 'Collection' }

{ #category : '*Sorting' }
Collection >> asSortedCollection [
	^ SortedCollection withAll: self
]

{ #category : '*Sorting' }
Collection >> asSortedCollection: aBlock [
	^ (SortedCollection sortBlock: aBlock) addAll: self; yourself
]

{ #category : '*Sorting' }
Collection >> sorted [
	^ self sorted: nil
]

{ #category : '*Sorting' }
Collection >> sorted: aBlock [
	^ (Array withAll: self asArray) sort: aBlock
]

{ #category : '*Sorting' }
Collection >> asSortedArray [
	^ self asArray sorted
]
