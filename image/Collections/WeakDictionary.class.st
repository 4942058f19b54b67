"
The root of the dictionaries whose entries die when the collector takes their weak side.
A dead entry is invisible, and is dropped when the table is next rearranged.
"
Class {
	#name : 'WeakDictionary',
	#superclass : 'Dictionary',
	#category : 'Collections'
}

{ #category : 'accessing' }
WeakDictionary >> size [
	^ self count: [ :each | true ]
]

{ #category : 'adding' }
WeakDictionary >> add: anAssociation [
	self at: anAssociation key put: anAssociation value.
	^ anAssociation
]

{ #category : 'enumerating' }
WeakDictionary >> associationsDo: aBlock [
	super associationsDo: [ :entry | entry referent ifNotNil: [ :keptAlive | aBlock value: entry key -> entry value ] ]
]

{ #category : 'private' }
WeakDictionary >> hashOfKey: key [
	^ key hash
]

{ #category : 'private' }
WeakDictionary >> is: key sameAs: otherKey [
	^ key = otherKey
]

{ #category : 'private' }
WeakDictionary >> hashOfEntry: entry [
	^ self hashOfKey: entry key
]

{ #category : 'private' }
WeakDictionary >> reinsert: entry [
	entry referent ifNotNil: [ :keptAlive | super reinsert: entry ]
]

{ #category : 'private' }
WeakDictionary >> scanFor: key [
	| index entry |
	index := (self hashOfKey: key) \\ array size + 1.
	[ (entry := array at: index) == nil or: [ entry referent notNil and: [ self is: key sameAs: entry key ] ] ]
		whileFalse: [ index := index \\ array size + 1 ].
	^ index
]
