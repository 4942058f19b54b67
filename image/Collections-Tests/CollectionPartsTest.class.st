"
The abstract collections, and the entries of the hashed ones.
"
Class {
	#name : 'CollectionPartsTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
CollectionPartsTest >> testCollectionNeedsOnlyDo [
	| class pair |
	self requireCompiler.
	class := Collection subclass: #ScratchPair.
	[ class compile: 'do: aBlock aBlock value: 3; value: 4'.
	pair := class new.
	self assert: { pair size. pair sum. pair includes: 4. pair asArray. pair printString } equals: #( 2 7 true #( 3 4 ) 'a ScratchPair(3 4)' ) ]
		ensure: [ class removeFromSystem ]
]

{ #category : 'tests' }
CollectionPartsTest >> testAbstractClassesLeaveTheirBasicsToSubclasses [
	self should: [ Collection new size ] raise: SubclassResponsibility.
	self should: [ HashedCollection new scanFor: 1 ] raise: SubclassResponsibility
]

{ #category : 'tests' }
CollectionPartsTest >> testEverySequenceKeepsItsOrder [
	(SequenceableCollection allSubclasses intersection: { Array. ByteArray. WordArray. OrderedCollection }) do: [ :class | | sequence |
		sequence := class withAll: #( 3 1 2 ).
		self assert: { sequence reversed asArray. sequence indexOf: 2. (sequence copyFrom: 2) class } equals: { #( 2 1 3 ). 3. class } ]
]

{ #category : 'tests' }
CollectionPartsTest >> testArrayedCollectionsCannotGrow [
	({ Array. String } , UnsignedArray subclasses) do: [ :class |
		self assert: (class inheritsFrom: ArrayedCollection).
		self should: [ class new add: 1 ] raise: Error ]
]

{ #category : 'tests' }
CollectionPartsTest >> testUnsignedArraysHoldOnlyWhatFits [
	UnsignedArray subclasses do: [ :class |
		self assert: ((class new: 2) atAllPut: 255; yourself) asArray equals: #( 255 255 ).
		self should: [ (class new: 1) at: 1 put: -1 ] raise: Error.
		self should: [ (class new: 1) atAllPut: 2 ** 64 ] raise: Error ]
]

{ #category : 'tests' }
CollectionPartsTest >> testHashTablesAlwaysHaveRoom [
	0 to: 50 do: [ :count | | slots |
		slots := HashedCollection slotsFor: count.
		self assert: (slots isPrime and: [ slots * 3 >= (count * 4) ]) ]
]

{ #category : 'tests' }
CollectionPartsTest >> testAssociation [
	| pair |
	pair := Association key: #a value: 'b'.
	self assert: { pair printString. pair storeString. pair = (#a -> 'b'). pair = (#a -> 2). pair < (#b -> 0) }
		equals: #( '#a->''b''' '(#a -> ''b'')' true false true )
]

{ #category : 'tests' }
CollectionPartsTest >> testWeakEntriesLoseOnlyTheirWeakSide [
	| byKey byValue |
	byKey := WeakKeyEntry weak: Object new strong: 'value' copy.
	byValue := WeakValueEntry weak: Object new strong: 'key' copy.
	Smalltalk garbageCollect.
	self assert: { byKey key. byKey value. byValue key. byValue value } equals: #( nil 'value' 'key' nil ).
	self assert: (WeakEntry weak: self strong: nil) referent identicalTo: self
]

{ #category : 'tests' }
CollectionPartsTest >> testEveryWeakDictionaryKeepsWhatIsHeld [
	WeakDictionary allSubclasses do: [ :class | | dictionary |
		dictionary := class new add: self -> Smalltalk; yourself.
		dictionary at: Object new put: Object new.
		Smalltalk garbageCollectMost; garbageCollect.
		self assert: dictionary keys asArray equals: { self } ]
]

{ #category : 'tests' }
CollectionPartsTest >> testSortFunction [
	| bySize |
	bySize := SortFunction property: #size.
	self assert: (#( 'bb' 'c' 'aa' ) sorted: bySize reversed , #yourself ascending) equals: #( 'aa' 'bb' 'c' ).
	self assert: { bySize collate: 'a' with: 'b'. bySize collate: 'a' with: '' } equals: #( 0 1 )
]

{ #category : 'tests' }
CollectionPartsTest >> testShorthands [
	self assert: { #( 3 1 ) & #( 1 ). #( 3 1 ) | #( 1 7 ). #( 3 1 ) asSet asSortedArray. #( 3 1 ) copyWithoutFirst. #( #( 1 ) #( 2 ) ) concatenation }
		equals: #( #( 1 ) #( 3 1 7 ) #( 1 3 ) #( 1 ) #( 1 2 ) ).
	self assert: ((1 to: 5) groupsOf: 2 atATimeCollect: [ :a :b | a + b ]) equals: #( 3 7 ).
	self assert: { #( 1 4 ) detectIndex: #even. #( 1 2 3 ) asCommaStringAnd. nil isEmptyOrNil } equals: #( 2 '1, 2 and 3' true ).
	self should: [ #( 1 ) detectIndex: #even ] raise: NotFound
]
