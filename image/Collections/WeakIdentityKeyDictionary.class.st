"
A WeakKeyDictionary that compares its keys by ==.
"
Class {
	#name : 'WeakIdentityKeyDictionary',
	#superclass : 'WeakKeyDictionary',
	#category : 'Collections'
}

{ #category : 'private' }
WeakIdentityKeyDictionary >> hashOfKey: key [
	^ key identityHash
]

{ #category : 'private' }
WeakIdentityKeyDictionary >> is: key sameAs: otherKey [
	^ key == otherKey
]
