"
A selector with its arguments. The virtual machine makes one for doesNotUnderstand:.
"
Class {
	#name : #Message,
	#superclass : #Object,
	#instVars : [
		'selector',
		'arguments',
		'lookupClass'
	],
	#category : #Kernel
}

{ #category : #'instance creation' }
Message class >> selector: aSymbol [
	^ self selector: aSymbol arguments: #()
]

{ #category : #'instance creation' }
Message class >> selector: aSymbol argument: anObject [
	^ self selector: aSymbol arguments: { anObject }
]

{ #category : #'instance creation' }
Message class >> selector: aSymbol arguments: anArray [
	^ self new setSelector: aSymbol arguments: anArray
]

{ #category : #accessing }
Message >> selector [
	^ selector
]

{ #category : #accessing }
Message >> arguments [
	^ arguments
]

{ #category : #accessing }
Message >> lookupClass [
	^ lookupClass
]

{ #category : #accessing }
Message >> argument [
	^ arguments first
]

{ #category : #accessing }
Message >> numArgs [
	^ arguments size
]

{ #category : #sending }
Message >> sendTo: anObject [
	^ Mirror send: anObject selector: selector arguments: arguments lookupIn: anObject class
]

{ #category : #comparing }
Message >> = anObject [
	^ self class == anObject class and: [ selector == anObject selector and: [ arguments = anObject arguments ] ]
]

{ #category : #comparing }
Message >> hash [
	^ selector hash bitXor: arguments hash
]

{ #category : #printing }
Message >> printOn: aStream [
	arguments isEmpty ifTrue: [ ^ aStream nextPutAll: selector ].
	selector keywords keysAndValuesDo: [ :index :keyword |
		index > 1 ifTrue: [ aStream space ].
		aStream nextPutAll: keyword; space; print: (arguments at: index) ]
]

{ #category : #private }
Message >> setSelector: aSymbol arguments: anArray [
	selector := aSymbol.
	arguments := anArray
]
