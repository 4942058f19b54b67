"
A key with a value: the entry of a Dictionary and the binding of a global variable.
The VM knows this layout.
"
Class {
	#name : 'Association',
	#superclass : 'LookupKey',
	#instVars : [ 'value' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
Association class >> key: key value: value [
	^ self basicNew key: key value: value
]

{ #category : 'accessing' }
Association >> key: aKey value: anObject [
	key := aKey.
	value := anObject
]

{ #category : 'accessing' }
Association >> value [
	^ value
]

{ #category : 'accessing' }
Association >> value: anObject [
	value := anObject
]

{ #category : 'comparing' }
Association >> = anObject [
	^ super = anObject and: [ value = anObject value ]
]

{ #category : 'printing' }
Association >> printOn: aStream [
	aStream print: key; nextPutAll: '->'; print: value
]

{ #category : 'printing' }
Association >> storeOn: aStream [
	aStream nextPut: $(; store: key; nextPutAll: ' -> '; store: value; nextPut: $)
]
