"
A WeakSet that compares its elements by ==.
"
Class {
	#name : 'WeakIdentitySet',
	#superclass : 'WeakSet',
	#category : 'Collections'
}

{ #category : 'initialization' }
WeakIdentitySet >> initialize [
	table := WeakIdentityKeyDictionary new
]
