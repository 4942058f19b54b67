"
The class of nil, the value of every variable that has not been assigned.
"
Class {
	#name : #UndefinedObject,
	#superclass : #Object,
	#category : #Kernel
}

{ #category : #'instance creation' }
UndefinedObject class >> new [
	^ self shouldNotImplement
]

{ #category : #testing }
UndefinedObject >> isNil [
	^ true
]

{ #category : #testing }
UndefinedObject >> notNil [
	^ false
]

{ #category : #testing }
UndefinedObject >> isLiteral [
	^ true
]

{ #category : #testing }
UndefinedObject >> ifNil: nilBlock [
	^ nilBlock value
]

{ #category : #testing }
UndefinedObject >> ifNotNil: aBlock [
	^ nil
]

{ #category : #testing }
UndefinedObject >> ifNil: nilBlock ifNotNil: aBlock [
	^ nilBlock value
]

{ #category : #testing }
UndefinedObject >> ifNotNil: aBlock ifNil: nilBlock [
	^ nilBlock value
]

{ #category : #copying }
UndefinedObject >> shallowCopy [
	^ self
]

{ #category : #printing }
UndefinedObject >> printOn: aStream [
	aStream nextPutAll: 'nil'
]

{ #category : 'testing' }
UndefinedObject >> isEmptyOrNil [
	^ true
]
