"
The entry of a weak dictionary: one side is in the weak slot, and the other is held strongly.
"
Class {
	#name : 'WeakEntry',
	#superclass : 'Object',
	#type : 'weak',
	#instVars : [ 'strong' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
WeakEntry class >> weak: weakObject strong: strongObject [
	^ (self basicNew: 1) setWeak: weakObject strong: strongObject
]

{ #category : 'accessing' }
WeakEntry >> referent [
	^ self basicAt: 1
]

{ #category : 'private' }
WeakEntry >> setWeak: weakObject strong: strongObject [
	self basicAt: 1 put: weakObject.
	strong := strongObject
]
