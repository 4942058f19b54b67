"
The lists that grow: OrderedCollection, Stack and LinkedList.
"
Class {
	#name : 'OrderedCollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
OrderedCollectionTest >> testBothEnds [
	| list |
	list := OrderedCollection new.
	1 to: 100 do: [ :each | list addFirst: each negated; addLast: each ].
	self
		assert: { list size. list first. list removeLast. list removeFirst. list at: 100 }
		equals: #( 200 -100 100 -100 1 )
]

{ #category : 'tests' }
OrderedCollectionTest >> testQueueDoesNotGrow [
	| queue |
	queue := OrderedCollection with: 0.
	1 to: 1000 do: [ :each | queue addLast: each; removeFirst ].
	self assert: queue capacity < 16
]

{ #category : 'tests' }
OrderedCollectionTest >> testInsertingAndRemoving [
	| list |
	list := #( a c e ) asOrderedCollection.
	list add: #b after: #a; add: #d beforeIndex: 4; addAll: #( f g ) after: #e; addAllFirst: #( y z ).
	self assert: (list removeFirst: 2) equals: #( y z ).
	self assert: (list removeAt: 3) equals: #c.
	self assert: list printString equals: 'an OrderedCollection(#a #b #d #e #f #g)'
]

{ #category : 'tests' }
OrderedCollectionTest >> testBounds [
	| list |
	list := #( 1 2 3 ) asOrderedCollection.
	list removeFirst; removeLast.
	self should: [ list at: 0 ] raise: SubscriptOutOfBounds.
	self should: [ list at: 2 put: 1 ] raise: SubscriptOutOfBounds.
	self should: [ list copyFrom: 1 to: 2 ] raise: SubscriptOutOfBounds.
	self should: [ list removeFirst; removeFirst ] raise: CollectionIsEmpty
]

{ #category : 'tests' }
OrderedCollectionTest >> testStack [
	self assert: (Stack new push: 1; push: 2; push: 3; pop; top) equals: 2.
	self should: [ Stack new top ] raise: CollectionIsEmpty
]

{ #category : 'tests' }
OrderedCollectionTest >> testLinkedList [
	| list link |
	link := Link new.
	list := LinkedList new add: 2; add: link; addFirst: 1; yourself.
	self assert: list asArray equals: { 1. 2. link }.
	self assert: list firstLink class equals: ValueLink.
	self assert: (list select: #notNil) size equals: 3.
	self assert: list removeLast equals: link.
	self assert: (list add: 3; last) equals: 3.
	self assert: list reversed asArray equals: #( 3 2 1 )
]
