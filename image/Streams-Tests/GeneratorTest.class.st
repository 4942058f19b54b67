"
Streams that a block fills.
"
Class {
	#name : 'GeneratorTest',
	#superclass : 'TestCase',
	#category : 'Streams-Tests'
}

{ #category : 'tests' }
GeneratorTest >> testBlockRunsOnlyAsFarAsItIsRead [
	| count naturals |
	count := 0.
	naturals := Generator on: [ :out | [ out yield: (count := count + 1) ] repeat ].
	self assert: count equals: 0.
	self assert: { naturals next: 3. count. naturals peek. naturals next } equals: #( #( 1 2 3 ) 3 4 4 )
]

{ #category : 'tests' }
GeneratorTest >> testEnd [
	| pair |
	pair := Generator on: [ :out | out nextPutAll: #( nil 2 ) ].
	self assert: { pair upToEnd. pair atEnd. pair next } equals: #( #( nil 2 ) true nil )
]

{ #category : 'tests' }
GeneratorTest >> testReaderHandlesErrors [
	| faulty |
	faulty := Generator on: [ :out | out yield: 1; yield: 1 / 0 ].
	faulty next.
	self should: [ faulty next ] raise: ZeroDivide.
	self assert: faulty atEnd
]
