"
A Bag that compares its elements by ==.
"
Class {
	#name : 'IdentityBag',
	#superclass : 'Bag',
	#category : 'Collections'
}

{ #category : 'initialization' }
IdentityBag >> initialize [
	counts := IdentityDictionary new
]
