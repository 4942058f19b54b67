"
Seeded generators repeat, and stay within their bounds.
"
Class {
	#name : 'RandomTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
RandomTest >> testSeedDecidesTheSequence [
	self assert: ((Random seed: 7) next: 5) equals: ((Random seed: 7) next: 5).
	self deny: (Random seed: 7) next = (Random seed: 8) next
]

{ #category : 'tests' }
RandomTest >> testSpread [
	| random rolls |
	random := Random seed: 3.
	rolls := (1 to: 1200) collect: [ :each | random nextInteger: 6 ] as: Bag.
	self assert: rolls asSet equals: (1 to: 6) asSet.
	self assert: (rolls valuesAndCounts allSatisfy: [ :count | count between: 150 and: 250 ]).
	self assert: ((random next: 500) average between: 0.45 and: 0.55).
	self assert: (random nextInteger: 1 << 200) > (1 << 150).
	self should: [ random nextInteger: 0 ] raise: Error
]

{ #category : 'tests' }
RandomTest >> testCollections [
	self assert: (1 to: 20) shuffled sorted equals: (1 to: 20) asArray.
	self assert: #( 5 ) asSet atRandom equals: 5.
	self should: [ #(  ) atRandom ] raise: CollectionIsEmpty
]
