"
A dictionary that does not keep its values alive. A key whose value is nil counts as absent.
"
Class {
	#name : 'WeakValueDictionary',
	#superclass : 'WeakDictionary',
	#category : 'Collections'
}

{ #category : 'private' }
WeakValueDictionary >> entryWithKey: key value: value [
	^ WeakValueEntry weak: value strong: key
]
