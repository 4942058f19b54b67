"
What each form of literal evaluates to.
"
Class {
	#name : #LiteralTest,
	#superclass : #TestCase,
	#category : #'Language-Tests'
}

{ #category : #tests }
LiteralTest >> testIntegers [
	self assert: 16rFF equals: 255.
	self assert: 2r1010 equals: 10.
	self assert: 36rZ equals: 35.
	self assert: -16r10 equals: -16.
	self assert: 1e3 identicalTo: 1000
]

{ #category : #tests }
LiteralTest >> testIntegersAtEachEncodingLimit [
	self
		assert: ({ 127. 128. 255. 256. 32767. 32768. 65536. -1. -128. -129. -32768. -32769 } collect: [ :each | each printString ])
		equals: #('127' '128' '255' '256' '32767' '32768' '65536' '-1' '-128' '-129' '-32768' '-32769')
]

{ #category : #tests }
LiteralTest >> testLargeIntegers [
	self assert: 1152921504606846975 identicalTo: SmallInteger maxVal.
	self assert: 1152921504606846976 class equals: LargePositiveInteger.
	self assert: -1267650600228229401496703205376 equals: (2 raisedTo: 100) negated
]

{ #category : #tests }
LiteralTest >> testFloats [
	self assert: 1.5e2 equals: 150.
	self assert: 2.5e-1 equals: 1 / 4.
	self assert: 1.0 class equals: SmallFloat64.
	self assert: 1.0e300 class equals: BoxedFloat64
]

{ #category : #tests }
LiteralTest >> testScaledDecimals [
	self assert: 1.25s2 * 4 equals: 5.
	self assert: 1.5s3 scale equals: 3
]

{ #category : #tests }
LiteralTest >> testCharacters [
	self assert: ({ $a. $ . $'. $$. $é. $€. $😀 } collect: [ :each | each value ]) equals: #(97 32 39 36 233 8364 128512)
]

{ #category : #tests }
LiteralTest >> testStrings [
	self assert: 'it''s' size equals: 4.
	self assert: '' size equals: 0.
	self assert: 'a€😀' asArray equals: { $a. $€. $😀 }
]

{ #category : #tests }
LiteralTest >> testSymbolsAreUnique [
	self assert: #at:put: identicalTo: ('at:' , 'put:') asSymbol.
	self assert: #'two words' identicalTo: 'two words' asSymbol.
	self assert: #+ identicalTo: #'+'
]

{ #category : #tests }
LiteralTest >> testLiteralArrays [
	self assert: #(nil true false #nil word at:put: + -1 $a 'b') equals: { nil. true. false. #nil. #word. #at:put:. #+. -1. $a. 'b' }.
	self assert: #(1 (2 #(3)) #[4]) equals: { 1. { 2. { 3 } }. ByteArray with: 4 }
]

{ #category : #tests }
LiteralTest >> testByteArrays [
	self assert: #[0 16rFF] class equals: ByteArray.
	self assert: #[0 16rFF] asArray equals: #(0 255)
]

{ #category : #tests }
LiteralTest >> testLiteralIsOneObjectAndBracesMakeANewOne [
	| literal braces |
	literal := [ #(1) ].
	braces := [ { 1 } ].
	self assert: literal value identicalTo: literal value.
	self deny: braces value identicalTo: braces value.
	self assert: { } equals: #()
]
