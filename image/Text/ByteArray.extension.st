Extension { #name : 'ByteArray' }

{ #category : '*Text' }
ByteArray >> utf8Decoded [
	^ UTF8 decode: self
]

{ #category : '*Text' }
ByteArray >> base64Encoded [
	^ Base64 encode: self
]
