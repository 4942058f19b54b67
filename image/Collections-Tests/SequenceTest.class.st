"
Arrays, packed arrays and intervals, and the protocol of sequences.
"
Class {
	#name : 'SequenceTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
SequenceTest >> testBounds [
	self should: [ #( 1 2 ) at: 3 ] raise: SubscriptOutOfBounds.
	self should: [ #( 1 2 ) copyFrom: 2 to: 3 ] raise: SubscriptOutOfBounds.
	self should: [ #( 1 2 ) copy add: 3 ] raise: Error.
	self assert: { #( 1 2 ) at: 3 ifAbsent: [ 0 ]. #( 1 2 ) atWrap: 3. #( 1 2 ) atPin: 3 } equals: #( 0 1 2 )
]

{ #category : 'tests' }
SequenceTest >> testSearching [
	| list |
	list := #( a b c a b ).
	self
		assert: { list indexOf: #b. list lastIndexOf: #b. list indexOf: #z. list indexOfSubCollection: #( c a ) }
		equals: #( 2 5 0 3 ).
	self
		assert: { list after: #a. list before: #c. list copyUpTo: #c. list copyAfterLast: #a }
		equals: #( b b #( a b ) #( b ) ).
	self assert: (list beginsWith: #( a b )) & (list endsWith: #( a b )).
	self should: [ list before: #a ] raise: NotFound
]

{ #category : 'tests' }
SequenceTest >> testCopying [
	self assert: (#( 1 2 3 ) copyReplaceFrom: 2 to: 1 with: #( 8 9 )) equals: #( 1 8 9 2 3 ).
	self assert: (#( 1 2 1 2 ) copyReplaceAll: #( 1 2 ) with: #( 0 )) equals: #( 0 0 ).
	self assert: (#( 1 2 3 ) copyReplaceFrom: 2 to: 4 withObject: 0) equals: #( 1 0 0 0 ).
	self assert: #( 1 2 3 ) reversed allButFirst , (7 to: 8) equals: #( 2 1 7 8 ).
	self assert: (#( 1 0 2 0 ) splitOn: 0) asArray equals: #( #( 1 ) #( 2 ) #(  ) )
]

{ #category : 'tests' }
SequenceTest >> testEnumerating [
	self assert: (#( 1 2 ) with: #( 3 4 ) collect: [ :a :b | a * b ]) equals: #( 3 8 ).
	self assert: (#( 5 6 ) withIndexCollect: [ :each :index | each * index ]) equals: #( 5 12 ).
	self assert: (Set new in: [ :seen | 'abcd' permutationsDo: [ :each | seen add: each copy ]. seen size ]) equals: 24.
	self
		assert: (Array streamContents: [ :out | #( 1 2 3 ) combinations: 2 atATimeDo: [ :each | out nextPut: each sum ] ])
		equals: #( 3 4 5 )
]

{ #category : 'tests' }
SequenceTest >> testEquality [
	self assert: #( 1 2 ) equals: (1 to: 2).
	self assert: #( 1 2 ) hash equals: (1 to: 2) hash.
	self deny: #( 1 2 ) = #( 1 2 ) asOrderedCollection
]

{ #category : 'tests' }
SequenceTest >> testPrinting [
	self assert: (#( 1 $a 'b' #c #( nil ) #[ 1 ] )) printString equals: '#(1 $a ''b'' #c #(nil) #[1])'.
	self assert: ({ 1 @ 2. 3 -> 4 }) printString equals: '{1@2. 3->4}'.
	self assert: ((Array new: 1) in: [ :loop | loop at: 1 put: loop. loop ]) printString equals: '{...}'
]

{ #category : 'tests' }
SequenceTest >> testInterval [
	self assert: (10 to: 1 by: -3) asArray equals: #( 10 7 4 1 ).
	self assert: (1 to: 0) size equals: 0.
	self assert: (0 to: 1 by: 1 / 4) last equals: 1.
	self deny: ((1 to: 9 by: 2) includes: 4).
	self assert: (1 to: 9 by: 2) printString equals: '(1 to: 9 by: 2)'.
	self should: [ 1 to: 2 by: 0 ] raise: Error.
	self should: [ (1 to: 2) at: 3 ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
SequenceTest >> testPackedArrays [
	{ ByteArray -> 8. DoubleByteArray -> 16. WordArray -> 32. DoubleWordArray -> 64 } do: [ :each |
		self check: each key holdsBits: each value ]
]

{ #category : 'tests' }
SequenceTest >> check: aClass holdsBits: bits [
	self assert: (aClass new: 3 withAll: 1 << bits - 1) last equals: 1 << bits - 1.
	self assert: (aClass new: 3) sum equals: 0.
	self should: [ aClass with: 1 << bits ] raise: Error.
	self should: [ aClass with: -1 ] raise: Error
]

{ #category : 'tests' }
SequenceTest >> testByteArray [
	self assert: #[ 1 171 ] hex equals: '01ab'.
	self assert: (ByteArray readHexFrom: '01aB') equals: #[ 1 171 ].
	self assert: (#[ 1 2 ] unsignedShortAt: 1 bigEndian: false) equals: 513.
	self should: [ ByteArray readHexFrom: '0g' ] raise: NumberSyntaxError
]

{ #category : 'tests' }
SequenceTest >> testFloatArray [
	self assert: ((FloatArray withAll: #( 1 2.5 )) dot: (FloatArray withAll: #( 2 2 ))) equals: 7.
	self assert: (FloatArray with: 0.1) first equals: 0.10000000149011612.
	self should: [ (FloatArray with: 1) asByteArray ] raise: Error.
	self should: [ (FloatArray new: 1) at: 2 put: 1 ] raise: SubscriptOutOfBounds
]
