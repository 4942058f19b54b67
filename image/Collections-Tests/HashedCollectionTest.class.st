"
Sets, bags, dictionaries and associations.
"
Class {
	#name : 'HashedCollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
HashedCollectionTest >> dictionariesDo: aBlock [
	{ Dictionary. IdentityDictionary. OrderedDictionary. WeakKeyDictionary. WeakIdentityKeyDictionary. WeakValueDictionary } do: [ :class |
		aBlock value: (class newFromPairs: #( 1 10 2 20 )) ]
]

{ #category : 'tests' }
HashedCollectionTest >> testGrowthAndRemoval [
	self dictionariesDo: [ :each | self checkGrowthOf: each ]
]

{ #category : 'tests' }
HashedCollectionTest >> checkGrowthOf: table [
	1 to: 300 do: [ :key | table at: key put: key squared ].
	table removeAllKeys: (1 to: 300 by: 2).
	self assert: table keys sorted equals: (2 to: 300 by: 2).
	self assert: (table keys allSatisfy: [ :key | (table at: key) = key squared ])
]

{ #category : 'tests' }
HashedCollectionTest >> testAbsentKeys [
	self dictionariesDo: [ :each |
		self should: [ each at: 3 ] raise: KeyNotFound; should: [ each keyAtValue: 3 ] raise: ValueNotFound ].
	self dictionariesDo: [ :each |
		self
			assert: { each at: 3 ifAbsentPut: [ 30 ]. each at: 3 ifPresent: #negated. each at: 4 ifPresent: #negated }
			equals: #( 30 -30 nil ) ]
]

{ #category : 'tests' }
HashedCollectionTest >> testCopiesAreIndependent [
	self dictionariesDo: [ :each |
		each copy at: 1 put: 0; removeKey: 2. self assert: each values sorted equals: #( 10 20 ) ].
	self dictionariesDo: [ :each | self assert: each copy equals: each; assert: each copy hash equals: each hash ]
]

{ #category : 'tests' }
HashedCollectionTest >> testEnumerating [
	| table |
	table := { #b -> 2. #a -> 1 } asDictionary.
	self assert: (table collect: #negated) printString equals: 'a Dictionary(#a->-1 #b->-2)'.
	self assert: (table select: #even) keys equals: #( b ).
	self assert: table sum equals: 3
]

{ #category : 'tests' }
HashedCollectionTest >> testBlockMayChangeTheDictionary [
	| table |
	table := Dictionary new.
	table at: 0 ifAbsentPut: [ 1 to: 50 do: [ :key | table at: key put: key ]. #last ].
	self assert: { table size. table at: 0 } equals: #( 51 last )
]

{ #category : 'tests' }
HashedCollectionTest >> testNil [
	self assert: (Dictionary new at: nil put: 1; at: nil) equals: 1.
	self assert: (#( nil 1 nil ) asSet addAll: (1 to: 20); yourself) size equals: 21.
	self assert: (#( nil ) asSet remove: nil; size) equals: 0
]

{ #category : 'tests' }
HashedCollectionTest >> testIdentity [
	self assert: { 'a' copy. 'a' copy } asIdentitySet size equals: 2.
	self assert: { 'a' copy. 'a' copy } asSet size equals: 1.
	self deny: ((IdentityDictionary with: 'a' copy -> 1) includesKey: 'a' copy)
]

{ #category : 'tests' }
HashedCollectionTest >> testOrder [
	self
		assert: ((OrderedDictionary newFromPairs: #( z 1 a 2 m 3 )) removeKey: #z; at: #z put: 4; at: #a put: 5; keys)
		equals: #( a m z )
]

{ #category : 'tests' }
HashedCollectionTest >> testBag [
	| bag |
	bag := 'banana' asBag.
	bag remove: $n.
	self assert: { bag size. bag occurrencesOf: $a. bag sortedCounts first } equals: { 5. 3. 3 -> $a }.
	self assert: bag equals: 'aaabn' asBag
]

{ #category : 'tests' }
HashedCollectionTest >> testAssociation [
	self assert: 1 -> 9 < (2 -> 0).
	self deny: 1 -> 2 = (1 -> 3).
	self assert: (LookupKey key: 1) hash equals: (1 -> 2) hash
]
