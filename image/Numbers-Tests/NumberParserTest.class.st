"
Reading numbers from text.
"
Class {
	#name : 'NumberParserTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
NumberParserTest >> testForms [
	self
		assert: (#( '42' ' -16r1F ' '2e3' '2.5e-3' '1.50s2' '3s' '2r1.1' '-0.0' ) collect: [ :each | each asNumber ]) printString
		equals: '#(42 -31 2000 0.0025 1.50s2 3s0 1.5 -0.0)'
]

{ #category : 'tests' }
NumberParserTest >> testRoundsCorrectly [
	self assert: '9007199254740993.0' asNumber equals: 9007199254740992.
	self assert: '9007199254740993.00000000001' asNumber equals: 9007199254740994.
	self assert: '1.0e999999999999' asNumber equals: Float infinity.
	self assert: '1.0e-999999999999' asNumber equals: 0.0
]

{ #category : 'tests' }
NumberParserTest >> testStopsAfterTheNumber [
	| stream |
	stream := '12.end' readStream.
	self assert: (Number readFrom: stream) equals: 12.
	self assert: stream upToEnd equals: '.end'.
	self assert: (Number readFrom: '3east') equals: 3
]

{ #category : 'tests' }
NumberParserTest >> testRefusals [
	#( '' 'abc' '12abc' '-' '99r1' '1e999999999' ) do: [ :each |
		self should: [ each asNumber ] raise: NumberSyntaxError ].
	self assert: (Number readFrom: 'x' ifFail: [ #none ]) equals: #none.
	self assert: { 'port -80x' asInteger. 'none' asInteger } equals: #( -80 nil )
]

{ #category : 'tests' }
NumberParserTest >> testParserStopsAfterItsNumber [
	| in |
	in := '16r1F. 2' readStream.
	self assert: { (NumberParser on: in) nextNumber. in upToEnd } equals: #( 31 '. 2' )
]
