"
An entry that does not keep its key alive.
"
Class {
	#name : 'WeakKeyEntry',
	#superclass : 'WeakEntry',
	#type : 'weak',
	#category : 'Collections'
}

{ #category : 'accessing' }
WeakKeyEntry >> key [
	^ self referent
]

{ #category : 'accessing' }
WeakKeyEntry >> value [
	^ strong
]

{ #category : 'accessing' }
WeakKeyEntry >> value: anObject [
	strong := anObject
]
