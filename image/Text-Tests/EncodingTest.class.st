"
UTF-8 and Base64.
"
Class {
	#name : 'EncodingTest',
	#superclass : 'TestCase',
	#category : 'Text-Tests'
}

{ #category : 'tests' }
EncodingTest >> testUTF8 [
	| bytes |
	bytes := #[ 97 195 169 226 130 172 240 159 152 128 ].
	self assert: 'aé€😀' utf8Encoded equals: bytes.
	self assert: bytes utf8Decoded equals: 'aé€😀'
]

{ #category : 'tests' }
EncodingTest >> testMalformedUTF8 [
	#( #[ 128 ] #[ 195 ] #[ 192 128 ] #[ 224 128 128 ] #[ 237 160 128 ] #[ 244 144 128 128 ] #[ 195 97 ] ) do: [ :each |
		self should: [ each utf8Decoded ] raise: EncodingError ].
	self should: [ (String value: 16rD800) utf8Encoded ] raise: EncodingError
]

{ #category : 'tests' }
EncodingTest >> testBase64 [
	self
		assert: (#( '' 'f' 'fo' 'foob' ) collect: [ :each | each asByteArray base64Encoded ])
		equals: #( '' 'Zg==' 'Zm8=' 'Zm9vYg==' ).
	self assert: 'Zm9vYg==' base64Decoded asString equals: 'foob'.
	self should: [ 'Z!==' base64Decoded ] raise: EncodingError
]

{ #category : 'tests' }
EncodingTest >> testUTF8AtTheEdgesOfEachLength [
	#( (16r7F 1) (16r80 2) (16r7FF 2) (16r800 3) (16rFFFF 3) (16r10000 4) (16r10FFFF 4) ) do: [ :each | | text |
		text := each first asCharacter asString.
		self assert: { (UTF8 encode: text) size. UTF8 decode: (UTF8 encode: text) } equals: { each last. text } ].
	self assert: 'é' base64Encoded equals: 'w6k='
]

{ #category : 'tests' }
EncodingTest >> testBase64PadsEachLength [
	#( ('' '') ('f' 'Zg==') ('fo' 'Zm8=') ('foo' 'Zm9v') ) do: [ :each |
		self assert: { Base64 encode: each first asByteArray. (Base64 decode: each last) asString } equals: each reversed ]
]
