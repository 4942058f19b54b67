"
A table from keys, compared by =, to values. As a collection its elements are the values;
its entries are Associations.
"
Class {
	#name : 'Dictionary',
	#superclass : 'HashedCollection',
	#category : 'Collections'
}

{ #category : 'instance creation' }
Dictionary class >> newFrom: associations [
	| result |
	result := self new: associations size.
	(associations isDictionary ifTrue: [ associations associations ] ifFalse: [ associations ])
		do: [ :each | result at: each key put: each value ].
	^ result
]

{ #category : 'instance creation' }
Dictionary class >> withAll: associations [
	^ self newFrom: associations
]

{ #category : 'instance creation' }
Dictionary class >> newFromPairs: keysAndValues [
	^ self newFrom: (keysAndValues pairsCollect: [ :key :value | key -> value ])
]

{ #category : 'instance creation' }
Dictionary class >> newFromKeys: keys andValues: values [
	^ self newFrom: (keys asArray with: values collect: [ :key :value | key -> value ])
]

{ #category : 'accessing' }
Dictionary >> at: key [
	^ (array at: (self scanFor: key)) ifNil: [ self errorKeyNotFound: key ] ifNotNil: [ :entry | entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsent: aBlock [
	^ (array at: (self scanFor: key)) ifNil: [ aBlock value ] ifNotNil: [ :entry | entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsentPut: aBlock [
	^ (array at: (self scanFor: key)) ifNil: [ self at: key put: aBlock value ] ifNotNil: [ :entry | entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock [
	^ (array at: (self scanFor: key)) ifNotNil: [ :entry | aBlock cull: entry value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: presentBlock ifAbsent: absentBlock [
	^ presentBlock cull: (self at: key ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: presentBlock ifAbsentPut: absentBlock [
	^ self at: key ifPresent: presentBlock ifAbsent: [ self at: key put: absentBlock value ]
]

{ #category : 'accessing' }
Dictionary >> at: key put: anObject [
	| index |
	index := self scanFor: key.
	(array at: index)
		ifNil: [ self atNewIndex: index put: (self entryWithKey: key value: anObject) ]
		ifNotNil: [ :entry | entry value: anObject ].
	^ anObject
]

{ #category : 'accessing' }
Dictionary >> at: key update: aBlock [
	^ self at: key put: (aBlock value: (self at: key))
]

{ #category : 'accessing' }
Dictionary >> at: key update: aBlock initial: initial [
	^ self at: key put: (self at: key ifPresent: aBlock ifAbsent: [ initial value ])
]

{ #category : 'accessing' }
Dictionary >> associationAt: key [
	^ self associationAt: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifAbsent: aBlock [
	^ (array at: (self scanFor: key)) ifNil: [ aBlock value ]
]

{ #category : 'accessing' }
Dictionary >> associations [
	^ Array new: tally streamContents: [ :out | self associationsDo: [ :each | out nextPut: each ] ]
]

{ #category : 'accessing' }
Dictionary >> keys [
	^ Array new: tally streamContents: [ :out | self keysDo: [ :each | out nextPut: each ] ]
]

{ #category : 'accessing' }
Dictionary >> values [
	^ Array new: tally streamContents: [ :out | self do: [ :each | out nextPut: each ] ]
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject [
	^ self keyAtValue: anObject ifAbsent: [ ValueNotFound signalFor: anObject ]
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject ifAbsent: aBlock [
	self keysAndValuesDo: [ :key :value | anObject = value ifTrue: [ ^ key ] ].
	^ aBlock value
]

{ #category : 'accessing' }
Dictionary >> keyAtIdentityValue: anObject ifAbsent: aBlock [
	self keysAndValuesDo: [ :key :value | anObject == value ifTrue: [ ^ key ] ].
	^ aBlock value
]

{ #category : 'accessing' }
Dictionary >> at: key at: innerKey [
	^ (self at: key) at: innerKey
]

{ #category : 'accessing' }
Dictionary >> at: key at: innerKey put: anObject [
	^ (self at: key ifAbsentPut: [ self copyEmpty ]) at: innerKey put: anObject
]

{ #category : 'accessing' }
Dictionary >> keysSortedSafely [
	"Sorted if they are all strings or all numbers."
	| keys |
	keys := self keys.
	^ ((keys allSatisfy: [ :key | key isString ]) or: [ keys allSatisfy: [ :key | key isNumber ] ])
		ifTrue: [ keys sort ]
		ifFalse: [ keys ]
]

{ #category : 'adding' }
Dictionary >> add: anAssociation [
	"A new key keeps this very Association, which is how a variable's binding is shared."
	| index |
	index := self scanFor: anAssociation key.
	(array at: index)
		ifNil: [ self atNewIndex: index put: anAssociation ]
		ifNotNil: [ :entry | entry value: anAssociation value ].
	^ anAssociation
]

{ #category : 'adding' }
Dictionary >> addAll: associations [
	associations isDictionary
		ifTrue: [ associations keysAndValuesDo: [ :key :value | self at: key put: value ] ]
		ifFalse: [ associations do: [ :each | self at: each key put: each value ] ].
	^ associations
]

{ #category : 'removing' }
Dictionary >> removeKey: key [
	^ self removeKey: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'removing' }
Dictionary >> removeKey: key ifAbsent: aBlock [
	| index entry |
	index := self scanFor: key.
	entry := (array at: index) ifNil: [ ^ aBlock value ].
	self removeEntryAt: index.
	^ entry value
]

{ #category : 'removing' }
Dictionary >> removeAllKeys: keys [
	keys do: [ :key | self removeKey: key ]
]

{ #category : 'removing' }
Dictionary >> removeAllKeys: keys ifAbsent: aBlock [
	keys do: [ :key | self removeKey: key ifAbsent: [ aBlock cull: key ] ]
]

{ #category : 'removing' }
Dictionary >> keysAndValuesRemove: aBlock [
	self associations do: [ :each | (aBlock value: each key value: each value) ifTrue: [ self removeKey: each key ] ]
]

{ #category : 'removing' }
Dictionary >> removeAllSuchThat: aBlock [
	self keysAndValuesRemove: [ :key :value | aBlock value: value ]
]

{ #category : 'removing' }
Dictionary >> remove: anObject ifAbsent: aBlock [
	^ self error: 'Use removeKey: to remove from a dictionary'
]

{ #category : 'testing' }
Dictionary >> isDictionary [
	^ true
]

{ #category : 'testing' }
Dictionary >> includesKey: key [
	^ (array at: (self scanFor: key)) ~~ nil
]

{ #category : 'testing' }
Dictionary >> includesAssociation: anAssociation [
	^ (self at: anAssociation key ifAbsent: [ ^ false ]) = anAssociation value
]

{ #category : 'comparing' }
Dictionary >> = anObject [
	self == anObject ifTrue: [ ^ true ].
	(self species == anObject species and: [ self size = anObject size ]) ifFalse: [ ^ false ].
	self associationsDo: [ :each | (anObject includesAssociation: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'comparing' }
Dictionary >> hash [
	^ self associations inject: self size into: [ :hash :each | hash bitXor: (self hashOfEntry: each) ]
]

{ #category : 'enumerating' }
Dictionary >> associationsDo: aBlock [
	1 to: array size do: [ :index | (array at: index) ifNotNil: [ :entry | aBlock value: entry ] ]
]

{ #category : 'enumerating' }
Dictionary >> do: aBlock [
	self associationsDo: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
Dictionary >> valuesDo: aBlock [
	self do: aBlock
]

{ #category : 'enumerating' }
Dictionary >> keysDo: aBlock [
	self associationsDo: [ :each | aBlock value: each key ]
]

{ #category : 'enumerating' }
Dictionary >> keysAndValuesDo: aBlock [
	self associationsDo: [ :each | aBlock value: each key value: each value ]
]

{ #category : 'enumerating' }
Dictionary >> collect: aBlock [
	| result |
	result := self copyEmpty.
	self keysAndValuesDo: [ :key :value | result at: key put: (aBlock value: value) ].
	^ result
]

{ #category : 'enumerating' }
Dictionary >> select: aBlock [
	^ self associationsSelect: [ :each | aBlock value: each value ]
]

{ #category : 'enumerating' }
Dictionary >> associationsSelect: aBlock [
	^ self copyEmpty addAll: (self associations select: aBlock); yourself
]

{ #category : 'copying' }
Dictionary >> postCopy [
	array := array collect: [ :entry | entry copy ]
]

{ #category : 'copying' }
Dictionary >> union: aDictionary [
	^ self , aDictionary
]

{ #category : 'printing' }
Dictionary >> printElementsOn: aStream [
	| keys |
	keys := self keysInPrintOrder.
	aStream nextPut: $(.
	keys
		do: [ :key |
			| value |
			value := self at: key ifAbsent: [ ].
			aStream print: key; nextPutAll: '->'.
			value == self ifTrue: [ aStream nextPutAll: '...' ] ifFalse: [ aStream print: value ] ]
		separatedBy: [ aStream space ].
	aStream nextPut: $)
]

{ #category : 'printing' }
Dictionary >> storeOn: aStream [
	aStream nextPut: $(; nextPutAll: self class name; nextPutAll: ' newFrom: '; store: self associations; nextPut: $)
]

{ #category : 'private' }
Dictionary >> copyWithElements: aCollection [
	^ aCollection asArray
]

{ #category : 'private' }
Dictionary >> entryWithKey: key value: value [
	^ Association basicNew key: key value: value
]

{ #category : 'private' }
Dictionary >> errorKeyNotFound: key [
	^ KeyNotFound signalFor: key
]

{ #category : 'private' }
Dictionary >> hashOfEntry: entry [
	^ entry key hash
]

{ #category : 'private' }
Dictionary >> scanFor: key [
	| index size entry |
	size := array size.
	index := key hash \\ size + 1.
	[ (entry := array at: index) == nil or: [ entry key = key ] ] whileFalse: [
		index := index = size ifTrue: [ 1 ] ifFalse: [ index + 1 ] ].
	^ index
]

{ #category : 'private' }
Dictionary >> keysInPrintOrder [
	^ self keysSortedSafely
]
