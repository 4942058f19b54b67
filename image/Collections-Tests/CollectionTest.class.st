"
The protocol that every kind of collection shares, tried on each.
"
Class {
	#name : 'CollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
CollectionTest >> samplesDo: aBlock [
	{ Array. WeakArray. ByteArray. WordArray. FloatArray. OrderedCollection. SortedCollection. LinkedList. Heap. Set. IdentitySet. WeakSet. Bag. IdentityBag } do: [ :class |
		aBlock value: (class withAll: #( 1 2 3 4 )) ].
	aBlock value: (1 to: 4)
]

{ #category : 'tests' }
CollectionTest >> growableDo: aBlock [
	{ OrderedCollection. SortedCollection. LinkedList. Heap. Set. IdentitySet. WeakSet. WeakIdentitySet. Bag } do: [ :class |
		aBlock value: (class withAll: #( 1 2 3 4 )) ]
]

{ #category : 'tests' }
CollectionTest >> assert: aCollection holds: anArray [
	self assert: aCollection asArray sorted equals: anArray
]

{ #category : 'tests' }
CollectionTest >> testEnumerating [
	self samplesDo: [ :each | self assert: (each collect: [ :n | n * 2 ]) holds: #( 2 4 6 8 ) ].
	self samplesDo: [ :each |
		self assert: (each select: #even) holds: #( 2 4 ); assert: (each reject: #even) holds: #( 1 3 ) ].
	self samplesDo: [ :each |
		self
			assert: { each size. each sum. each max. each count: #odd. each detect: [ :n | n > 3 ] }
			equals: #( 4 10 4 2 4 ) ]
]

{ #category : 'tests' }
CollectionTest >> testSearching [
	self samplesDo: [ :each | self assert: (each includes: 3); deny: (each includes: 9); deny: (each includes: nil) ].
	self samplesDo: [ :each | self should: [ each detect: #isNil ] raise: NotFound ]
]

{ #category : 'tests' }
CollectionTest >> testCopying [
	self samplesDo: [ :each |
		self assert: (each copyWith: 5) holds: #( 1 2 3 4 5 ); assert: (each copyWithout: 1) holds: #( 2 3 4 ) ].
	self samplesDo: [ :each |
		self assert: (each union: #( 4 5 )) holds: #( 1 2 3 4 5 ); assert: (each intersection: #( 4 5 )) holds: #( 4 ) ].
	self growableDo: [ :each | each copy remove: 2; add: 9. self assert: each holds: #( 1 2 3 4 ) ]
]

{ #category : 'tests' }
CollectionTest >> testRemoving [
	self growableDo: [ :each | self assert: (each remove: 2; removeAllSuchThat: #odd; yourself) holds: #( 4 ) ].
	self growableDo: [ :each | self should: [ each remove: 9 ] raise: NotFound ].
	self growableDo: [ :each | self assert: (each removeAll; isEmpty) ].
	self growableDo: [ :each | self assert: (each addAll: each; removeAll: each; isEmpty) ]
]

{ #category : 'tests' }
CollectionTest >> testEmpty [
	self should: [ #(  ) max ] raise: CollectionIsEmpty.
	self should: [ Set new anyOne ] raise: CollectionIsEmpty.
	self assert: { #(  ) sum. #(  ) ifEmpty: [ 1 ]. #( 5 ) ifNotEmpty: [ :each | each first ] } equals: #( 0 1 5 )
]

{ #category : 'tests' }
CollectionTest >> testGroupingAndFlattening [
	self assert: ((1 to: 5) groupedBy: #odd) printString equals: 'an OrderedDictionary(true->#(1 3 5) false->#(2 4))'.
	self assert: #( 1 #( 2 #( 'ab' ) ) ) flattened equals: #( 1 2 'ab' ).
	self assert: (#( 1 2 ) flatCollect: [ :each | { each. each } ]) equals: #( 1 1 2 2 )
]

{ #category : 'tests' }
CollectionTest >> testArithmetic [
	self assert: 10 - (#( 1 2 ) * #( 3 4 )) equals: #( 7 2 ).
	self
		assert: { #( 1 2 6 ) average. #( 4 1 2 3 ) median. #( 1 3 5 ) stdev. #( 1 -5 2 ) detectMax: #abs }
		equals: { 3. 5 / 2. 2. -5 }.
	self should: [ #( 1 2 ) + #( 1 ) ] raise: SizeMismatch
]
