"
Something that is compared and hashed by its key.
"
Class {
	#name : 'LookupKey',
	#superclass : 'Magnitude',
	#instVars : [ 'key' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
LookupKey class >> key: anObject [
	^ self basicNew key: anObject
]

{ #category : 'accessing' }
LookupKey >> key [
	^ key
]

{ #category : 'accessing' }
LookupKey >> key: anObject [
	key := anObject
]

{ #category : 'comparing' }
LookupKey >> < aLookupKey [
	^ key < aLookupKey key
]

{ #category : 'comparing' }
LookupKey >> = anObject [
	^ self species == anObject species and: [ key = anObject key ]
]

{ #category : 'comparing' }
LookupKey >> hash [
	^ key hash
]

{ #category : 'printing' }
LookupKey >> printOn: aStream [
	aStream print: key
]
