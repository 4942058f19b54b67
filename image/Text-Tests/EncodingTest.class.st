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
