"
The root of everything that holds elements. A subclass supplies do:, and add: and
remove:ifAbsent: if it can grow; the rest is built on those.
"
Class {
	#name : 'Collection',
	#superclass : 'Object',
	#category : 'Collections'
}

{ #category : 'instance creation' }
Collection class >> empty [
	^ self new
]

{ #category : 'instance creation' }
Collection class >> with: a [
	^ self withAll: { a }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b [
	^ self withAll: { a. b }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c [
	^ self withAll: { a. b. c }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d [
	^ self withAll: { a. b. c. d }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d with: e [
	^ self withAll: { a. b. c. d. e }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d with: e with: f [
	^ self withAll: { a. b. c. d. e. f }
]

{ #category : 'instance creation' }
Collection class >> withAll: aCollection [
	^ (self new: aCollection size) addAll: aCollection; yourself
]

{ #category : 'instance creation' }
Collection class >> newFrom: aCollection [
	^ self withAll: aCollection
]

{ #category : 'accessing' }
Collection >> size [
	| count |
	count := 0.
	self do: [ :each | count := count + 1 ].
	^ count
]

{ #category : 'accessing' }
Collection >> anyOne [
	self do: [ :each | ^ each ].
	^ self errorEmptyCollection
]

{ #category : 'adding' }
Collection >> add: anObject [
	^ self subclassResponsibility
]

{ #category : 'adding' }
Collection >> add: anObject withOccurrences: count [
	count timesRepeat: [ self add: anObject ].
	^ anObject
]

{ #category : 'adding' }
Collection >> addAll: aCollection [
	(self snapshotIfSelf: aCollection) do: [ :each | self add: each ].
	^ aCollection
]

{ #category : 'adding' }
Collection >> addIfNotPresent: anObject [
	(self includes: anObject) ifFalse: [ self add: anObject ].
	^ anObject
]

{ #category : 'removing' }
Collection >> remove: anObject [
	^ self remove: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'removing' }
Collection >> remove: anObject ifAbsent: aBlock [
	^ self subclassResponsibility
]

{ #category : 'removing' }
Collection >> removeAll [
	self removeAll: self
]

{ #category : 'removing' }
Collection >> removeAll: aCollection [
	(self snapshotIfSelf: aCollection) do: [ :each | self remove: each ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllFoundIn: aCollection [
	(self snapshotIfSelf: aCollection) do: [ :each | self remove: each ifAbsent: [ ] ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllSuchThat: aBlock [
	self removeAll: (self asArray select: aBlock)
]

{ #category : 'testing' }
Collection >> isCollection [
	^ true
]

{ #category : 'testing' }
Collection >> isSequenceable [
	^ false
]

{ #category : 'testing' }
Collection >> isEmpty [
	^ self size = 0
]

{ #category : 'testing' }
Collection >> notEmpty [
	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> isNotEmpty [
	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> isEmptyOrNil [
	^ self isEmpty
]

{ #category : 'testing' }
Collection >> ifEmpty: aBlock [
	^ self isEmpty ifTrue: [ aBlock value ] ifFalse: [ self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock [
	^ self isEmpty ifTrue: [ self ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifEmpty: emptyBlock ifNotEmpty: aBlock [
	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock ifEmpty: emptyBlock [
	^ self ifEmpty: emptyBlock ifNotEmpty: aBlock
]

{ #category : 'testing' }
Collection >> includes: anObject [
	^ self anySatisfy: [ :each | anObject = each ]
]

{ #category : 'testing' }
Collection >> identityIncludes: anObject [
	^ self anySatisfy: [ :each | anObject == each ]
]

{ #category : 'testing' }
Collection >> includesAll: aCollection [
	^ aCollection allSatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Collection >> includesAllOf: aCollection [
	^ self includesAll: aCollection
]

{ #category : 'testing' }
Collection >> includesAny: aCollection [
	^ aCollection anySatisfy: [ :each | self includes: each ]
]

{ #category : 'testing' }
Collection >> includesAnyOf: aCollection [
	^ self includesAny: aCollection
]

{ #category : 'testing' }
Collection >> contains: aBlock [
	^ self anySatisfy: aBlock
]

{ #category : 'testing' }
Collection >> occurrencesOf: anObject [
	^ self count: [ :each | anObject = each ]
]

{ #category : 'enumerating' }
Collection >> do: aBlock [
	^ self subclassResponsibility
]

{ #category : 'enumerating' }
Collection >> do: aBlock separatedBy: separatorBlock [
	| isFirst |
	isFirst := true.
	self do: [ :each |
		isFirst ifTrue: [ isFirst := false ] ifFalse: [ separatorBlock value ].
		aBlock value: each ]
]

{ #category : 'enumerating' }
Collection >> do: aBlock without: anObject [
	self do: [ :each | anObject = each ifFalse: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> withIndexDo: aBlock [
	| index |
	index := 0.
	self do: [ :each | aBlock value: each value: (index := index + 1) ]
]

{ #category : 'enumerating' }
Collection >> doWithIndex: aBlock [
	self withIndexDo: aBlock
]

{ #category : 'enumerating' }
Collection >> allSatisfy: aBlock [
	self do: [ :each | (aBlock value: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'enumerating' }
Collection >> anySatisfy: aBlock [
	self do: [ :each | (aBlock value: each) ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'enumerating' }
Collection >> noneSatisfy: aBlock [
	^ (self anySatisfy: aBlock) not
]

{ #category : 'enumerating' }
Collection >> collect: aBlock [
	^ self collect: aBlock into: self copyEmpty
]

{ #category : 'enumerating' }
Collection >> collect: aBlock into: aCollection [
	self do: [ :each | aCollection add: (aBlock value: each) ].
	^ aCollection
]

{ #category : 'enumerating' }
Collection >> collect: aBlock as: aClass [
	^ aClass withAll: (self asArray collect: aBlock)
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenSelect: selectBlock [
	^ (self collect: collectBlock) select: selectBlock
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenDo: aBlock [
	(self collect: collectBlock) do: aBlock
]

{ #category : 'enumerating' }
Collection >> flatCollect: aBlock [
	^ self copyWithElements: (self gather: aBlock)
]

{ #category : 'enumerating' }
Collection >> flatCollect: aBlock as: aClass [
	^ aClass withAll: (self gather: aBlock)
]

{ #category : 'enumerating' }
Collection >> gather: aBlock [
	^ Array streamContents: [ :out | self do: [ :each | out nextPutAll: (aBlock value: each) ] ]
]

{ #category : 'enumerating' }
Collection >> select: aBlock [
	| result |
	result := self copyEmpty.
	self do: [ :each | (aBlock value: each) ifTrue: [ result add: each ] ].
	^ result
]

{ #category : 'enumerating' }
Collection >> select: selectBlock thenCollect: collectBlock [
	^ (self select: selectBlock) collect: collectBlock
]

{ #category : 'enumerating' }
Collection >> select: selectBlock thenDo: aBlock [
	self do: [ :each | (selectBlock value: each) ifTrue: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> reject: aBlock [
	^ self select: [ :each | (aBlock value: each) not ]
]

{ #category : 'enumerating' }
Collection >> reject: rejectBlock thenCollect: collectBlock [
	^ (self reject: rejectBlock) collect: collectBlock
]

{ #category : 'enumerating' }
Collection >> reject: rejectBlock thenDo: aBlock [
	self do: [ :each | (rejectBlock value: each) ifFalse: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> count: aBlock [
	| count |
	count := 0.
	self do: [ :each | (aBlock value: each) ifTrue: [ count := count + 1 ] ].
	^ count
]

{ #category : 'enumerating' }
Collection >> detect: aBlock [
	^ self detect: aBlock ifNone: [ NotFound new object: aBlock; signal: 'No element satisfies the block' ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifNone: noneBlock [
	self do: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ].
	^ noneBlock value
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifFound: foundBlock [
	^ self detect: aBlock ifFound: foundBlock ifNone: [ nil ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifFound: foundBlock ifNone: noneBlock [
	^ foundBlock cull: (self detect: aBlock ifNone: [ ^ noneBlock value ])
]

{ #category : 'enumerating' }
Collection >> inject: initial into: aBlock [
	| result |
	result := initial.
	self do: [ :each | result := aBlock value: result value: each ].
	^ result
]

{ #category : 'enumerating' }
Collection >> fold: aBlock [
	| result isFirst |
	isFirst := true.
	self do: [ :each |
		result := isFirst ifTrue: [ each ] ifFalse: [ aBlock value: result value: each ].
		isFirst := false ].
	^ isFirst ifTrue: [ self errorEmptyCollection ] ifFalse: [ result ]
]

{ #category : 'enumerating' }
Collection >> reduce: aBlock [
	^ self fold: aBlock
]

{ #category : 'enumerating' }
Collection >> groupedBy: keyBlock [
	| groups |
	groups := OrderedDictionary new.
	self do: [ :each | (groups at: (keyBlock value: each) ifAbsentPut: [ OrderedCollection new ]) add: each ].
	^ groups collect: [ :group | self copyWithElements: group ]
]

{ #category : 'copying' }
Collection >> , aCollection [
	^ self copy addAll: aCollection; yourself
]

{ #category : 'copying' }
Collection >> copyEmpty [
	^ self species new
]

{ #category : 'copying' }
Collection >> copyWith: anObject [
	^ self copy add: anObject; yourself
]

{ #category : 'copying' }
Collection >> copyWithout: anObject [
	^ self reject: [ :each | each = anObject ]
]

{ #category : 'copying' }
Collection >> copyWithoutAll: aCollection [
	^ self reject: [ :each | aCollection includes: each ]
]

{ #category : 'copying' }
Collection >> difference: aCollection [
	^ self copyWithoutAll: aCollection asSet
]

{ #category : 'copying' }
Collection >> \ aCollection [
	^ self difference: aCollection
]

{ #category : 'copying' }
Collection >> intersection: aCollection [
	| others |
	others := aCollection asSet.
	^ (self select: [ :each | others includes: each ]) withoutDuplicates
]

{ #category : 'copying' }
Collection >> union: aCollection [
	^ (self , aCollection) withoutDuplicates
]

{ #category : 'copying' }
Collection >> withoutDuplicates [
	| seen |
	seen := Set new.
	^ self select: [ :each | seen size < (seen add: each; size) ]
]

{ #category : 'copying' }
Collection >> flattened [
	"The leaves of a tree of collections; a string is a leaf."
	^ self gather: [ :each |
		(each isCollection and: [ each isString not ]) ifTrue: [ each flattened ] ifFalse: [ { each } ] ]
]

{ #category : 'copying' }
Collection >> flatten [
	^ self flattened
]

{ #category : 'converting' }
Collection >> as: aClass [
	^ aClass newFrom: self
]

{ #category : 'converting' }
Collection >> asArray [
	^ Array withAll: self
]

{ #category : 'converting' }
Collection >> asBag [
	^ Bag withAll: self
]

{ #category : 'converting' }
Collection >> asByteArray [
	^ ByteArray withAll: self
]

{ #category : 'converting' }
Collection >> asDictionary [
	^ Dictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asOrderedDictionary [
	^ OrderedDictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asIdentitySet [
	^ IdentitySet withAll: self
]

{ #category : 'converting' }
Collection >> asLinkedList [
	^ LinkedList withAll: self
]

{ #category : 'converting' }
Collection >> asOrderedCollection [
	^ OrderedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asSet [
	^ Set withAll: self
]

{ #category : 'printing' }
Collection >> printOn: aStream [
	super printOn: aStream.
	self printElementsOn: aStream
]

{ #category : 'printing' }
Collection >> printElementsOn: aStream [
	aStream nextPut: $(.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $)
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: aString [
	self
		do: [ :each | each == self ifTrue: [ aStream nextPutAll: '...' ] ifFalse: [ aStream print: each ] ]
		separatedBy: [ aStream nextPutAll: aString ]
]

{ #category : 'printing' }
Collection >> storeOn: aStream [
	aStream nextPut: $(; nextPutAll: self class name; nextPutAll: ' withAll: '; store: self asArray; nextPut: $)
]

{ #category : 'private' }
Collection >> copyWithElements: aCollection [
	^ self copyEmpty addAll: aCollection; yourself
]

{ #category : 'private' }
Collection >> snapshotIfSelf: aCollection [
	"A collection must not be enumerated while it changes."
	^ aCollection == self ifTrue: [ self copy ] ifFalse: [ aCollection ]
]

{ #category : 'private' }
Collection >> emptyCheck [
	self isEmpty ifTrue: [ self errorEmptyCollection ]
]

{ #category : 'private' }
Collection >> errorEmptyCollection [
	^ CollectionIsEmpty new signal: 'This ' , self class name , ' is empty'
]

{ #category : 'private' }
Collection >> errorNotFound: anObject [
	^ NotFound signalFor: anObject
]

{ #category : 'private' }
Collection >> rehash [
	"Only hashed collections have anything to do."
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenReject: rejectBlock [
	^ (self collect: collectBlock) reject: rejectBlock
]

{ #category : 'copying' }
Collection >> & aCollection [
	^ self intersection: aCollection
]

{ #category : 'copying' }
Collection >> | aCollection [
	^ self union: aCollection
]
