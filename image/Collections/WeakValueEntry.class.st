"
An entry that does not keep its value alive.
"
Class {
	#name : 'WeakValueEntry',
	#superclass : 'WeakEntry',
	#type : 'weak',
	#category : 'Collections'
}

{ #category : 'accessing' }
WeakValueEntry >> key [
	^ strong
]

{ #category : 'accessing' }
WeakValueEntry >> value [
	^ self referent
]

{ #category : 'accessing' }
WeakValueEntry >> value: anObject [
	self basicAt: 1 put: anObject
]
