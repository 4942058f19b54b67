"
A Set that compares its elements by ==.
"
Class {
	#name : 'IdentitySet',
	#superclass : 'Set',
	#category : 'Collections'
}

{ #category : 'private' }
IdentitySet >> hashOfEntry: entry [
	^ entry identityHash
]

{ #category : 'private' }
IdentitySet >> scanFor: anObject [
	| index entry |
	index := anObject identityHash \\ array size + 1.
	[ (entry := array at: index) == nil or: [ entry == anObject ] ] whileFalse: [ index := index \\ array size + 1 ].
	^ index
]
