"
A Dictionary that compares its keys by ==.
"
Class {
	#name : 'IdentityDictionary',
	#superclass : 'Dictionary',
	#category : 'Collections'
}

{ #category : 'accessing' }
IdentityDictionary >> keyAtValue: anObject ifAbsent: aBlock [
	^ self keyAtIdentityValue: anObject ifAbsent: aBlock
]

{ #category : 'private' }
IdentityDictionary >> hashOfEntry: entry [
	^ entry key identityHash
]

{ #category : 'private' }
IdentityDictionary >> scanFor: key [
	| index entry |
	index := key identityHash \\ array size + 1.
	[ (entry := array at: index) == nil or: [ entry key == key ] ] whileFalse: [ index := index \\ array size + 1 ].
	^ index
]
