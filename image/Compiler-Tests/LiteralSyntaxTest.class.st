"
I check that each kind of literal compiles to the object that it names.
"
Class {
	#name : 'LiteralSyntaxTest',
	#superclass : 'TestCase',
	#category : 'Compiler-Tests'
}

{ #category : 'tests' }
LiteralSyntaxTest >> testIntegers [
	self assert: 16r1F equals: 31.
	self assert: 16rff equals: 255.
	self assert: -16rFF equals: 0 - 255.
	self assert: 2r1e10 equals: 1024.
	self assert: 36rZZ equals: 1295.
	self assert: 1e3 equals: 1000.
	self assert: 1_000_000 equals: 1000 * 1000.
	self assert: 3 -2 equals: 1.
	self assert: 3--2 equals: 5
]

{ #category : 'tests' }
LiteralSyntaxTest >> testIntegersAtTheEdgesOfEachEncoding [
	self
		assert: { 255. 256. 32767. 32768. -1. -256. -257. -32768. -32769 }
		equals: #( 255 256 32767 32768 -1 -256 -257 -32768 -32769 ).
	self assert: 1152921504606846975 identicalTo: SmallInteger maxVal.
	self assert: -1152921504606846976 identicalTo: SmallInteger minVal.
	self assert: 1152921504606846976 equals: SmallInteger maxVal + 1.
	self assert: -1152921504606846977 equals: SmallInteger minVal - 1
]

{ #category : 'tests' }
LiteralSyntaxTest >> testFloats [
	self assert: 1.5e3 equals: 1500.
	self assert: 2r1.1 equals: 3 / 2.
	self assert: 0.1 equals: 1 asFloat / 10.
	self assert: 2r1.0e-1074 equals: (1.0 timesTwoPower: -1074).
	self assert: -0.0 printString equals: '-0.0'
]

{ #category : 'tests' }
LiteralSyntaxTest >> testFloatsAtTheEdgesOfTheImmediateRange [
	#( #( 2r1.0e-127 -127 ) #( 2r1.0e-126 -126 ) #( 2r1.0e128 128 ) #( 2r1.0e129 129 ) ) do: [ :pair |
		self assert: pair first equals: (1.0 timesTwoPower: pair last).
		self assert: pair first class equals: (1.0 timesTwoPower: pair last) class ]
]

{ #category : 'tests' }
LiteralSyntaxTest >> testFractionsAndScaledDecimals [
	self assert: 25e-2 equals: 1 / 4.
	self assert: 1.25s2 equals: 5 / 4.
	self assert: 1.25s scale equals: 2.
	self assert: -3s1 printString equals: '-3.0s1'
]

{ #category : 'tests' }
LiteralSyntaxTest >> testCharactersStringsAndSymbols [
	self assert: $' value equals: 39.
	self assert: $€ value equals: 16r20AC.
	self assert: 'it''s' size equals: 4.
	self assert: ('a😀' collect: [ :each | each ]) last value equals: 16r1F600.
	self assert: #at:put: identicalTo: 'at:put:' asSymbol.
	self assert: #'a b' identicalTo: 'a b' asSymbol.
	self assert: #λ identicalTo: 'λ' asSymbol
]

{ #category : 'tests' }
LiteralSyntaxTest >> testArrays [
	self
		assert: #( a b: c:d: + - -1 (1) #(2) #[ 3 ] nil true #nil $a 'a' . ; )
		equals: { #a. #b:. #c:d:. #+. #-. -1. { 1 }. { 2 }. ByteArray with: 3. nil. true. 'nil' asSymbol. $a. 'a'. #'.'. #';' }
]

{ #category : 'tests' }
LiteralSyntaxTest >> testBraceArrays [
	| count |
	count := 0.
	self assert: { } equals: Array new.
	self assert: { 1 + 1. { 3 }. } equals: #( 2 #( 3 ) ).
	self assert: { 1. 2. 3. 4. 5. 6. 7. 8. count := count + 9. count + 1 } equals: (1 to: 10) asArray
]
