"
A Dictionary that enumerates in the order in which its keys were added. Removal takes linear time.
"
Class {
	#name : 'OrderedDictionary',
	#superclass : 'Dictionary',
	#instVars : [ 'order' ],
	#category : 'Collections'
}

{ #category : 'enumerating' }
OrderedDictionary >> associationsDo: aBlock [
	order do: aBlock
]

{ #category : 'removing' }
OrderedDictionary >> removeAll [
	super removeAll.
	order removeAll
]

{ #category : 'copying' }
OrderedDictionary >> postCopy [
	super postCopy.
	order := order collect: [ :each | self associationAt: each key ]
]

{ #category : 'private' }
OrderedDictionary >> initializeSlots: count [
	super initializeSlots: count.
	order ifNil: [ order := OrderedCollection new ]
]

{ #category : 'private' }
OrderedDictionary >> atNewIndex: index put: entry [
	order addLast: entry.
	super atNewIndex: index put: entry
]

{ #category : 'private' }
OrderedDictionary >> removeEntryAt: index [
	order removeAt: (order identityIndexOf: (array at: index)).
	super removeEntryAt: index
]

{ #category : 'private' }
OrderedDictionary >> keysInPrintOrder [
	^ self keys
]
