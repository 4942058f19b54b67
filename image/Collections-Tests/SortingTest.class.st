"
Sorting, sort functions, SortedCollection and Heap.
"
Class {
	#name : 'SortingTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
SortingTest >> shuffled [
	^ (1 to: 200) shuffledBy: (Random seed: 5)
]

{ #category : 'tests' }
SortingTest >> testEverySize [
	0 to: 20 do: [ :size | self assert: (size to: 1 by: -1) sorted equals: (1 to: size) ].
	self assert: self shuffled asOrderedCollection sort asArray equals: (1 to: 200).
	self assert: 'hello' sorted equals: 'ehllo'
]

{ #category : 'tests' }
SortingTest >> testStable [
	self assert: (#( 'bb' 'a' 'aa' 'c' ) sorted: #size ascending) equals: #( 'a' 'c' 'bb' 'aa' ).
	self assert: (#( 'bb' 'a' 'aa' 'c' ) sorted: #size descending , #yourself ascending) equals: #( 'aa' 'bb' 'a' 'c' )
]

{ #category : 'tests' }
SortingTest >> testFailingBlockLosesNothing [
	| list |
	list := { 4. 3. 2. nil }.
	self should: [ list sort ] raise: Error.
	self assert: list equals: #( 4 3 2 nil )
]

{ #category : 'tests' }
SortingTest >> testSortedCollection [
	| list |
	list := SortedCollection sortBlock: [ :a :b | a >= b ].
	self shuffled do: [ :each | list add: each ].
	self assert: list asArray equals: (200 to: 1 by: -1).
	self assert: ((list select: #odd) add: 500; first) equals: 500.
	self assert: ((list first: 2) add: 0; last) equals: 0.
	self assert: (list collect: #negated) class equals: OrderedCollection.
	self should: [ list addFirst: 1 ] raise: Error
]

{ #category : 'tests' }
SortingTest >> testHeap [
	| heap |
	heap := Heap withAll: self shuffled.
	heap removeAll: (101 to: 200).
	self assert: ((1 to: 100) collect: [ :each | heap removeFirst ]) equals: (1 to: 100).
	self should: [ heap first ] raise: CollectionIsEmpty
]

{ #category : 'tests' }
SortingTest >> testBinarySearch [
	self assert: (#( 1 3 5 7 ) findBinaryIndex: [ :each | 7 - each ] ifNone: [ 0 ]) equals: 4.
	self assert: (#( 1 3 5 7 ) findBinary: [ :each | 4 - each ] ifNone: [ #none ]) equals: #none
]
