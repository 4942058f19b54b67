"
A dictionary that does not keep its keys alive. Values are held strongly, so an entry whose
value refers to its key stays.
"
Class {
	#name : 'WeakKeyDictionary',
	#superclass : 'WeakDictionary',
	#category : 'Collections'
}

{ #category : 'private' }
WeakKeyDictionary >> entryWithKey: key value: value [
	key ifNil: [ ^ self error: 'nil cannot be held weakly' ].
	^ WeakKeyEntry weak: key strong: value
]
