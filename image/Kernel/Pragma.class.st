"
An annotation in a method, written like a message with literal arguments: <version: 2>.
"
Class {
	#name : #Pragma,
	#superclass : #Object,
	#instVars : [
		'method',
		'keyword',
		'arguments'
	],
	#category : #Kernel
}

{ #category : #'instance creation' }
Pragma class >> keyword: aSymbol arguments: anArray [
	^ self new setKeyword: aSymbol arguments: anArray
]

{ #category : #finding }
Pragma class >> allNamed: aKeyword in: aClass [
	^ Array streamContents: [ :stream |
		aClass methodsDo: [ :method |
			method isCompiledMethod ifTrue: [ stream nextPutAll: (method pragmas select: [ :each | each keyword == aKeyword ]) ] ] ]
]

{ #category : #finding }
Pragma class >> allNamed: aKeyword from: aSubclass to: aSuperclass [
	^ (aSubclass withAllSuperclasses select: [ :each | each includesBehavior: aSuperclass ])
		inject: #() into: [ :all :each | all , (self allNamed: aKeyword in: each) ]
]

{ #category : #finding }
Pragma class >> allNamed: aKeyword [
	^ Smalltalk allClasses inject: #() into: [ :all :each |
		all , (self allNamed: aKeyword in: each) , (self allNamed: aKeyword in: each class) ]
]

{ #category : #accessing }
Pragma >> method [
	^ method
]

{ #category : #accessing }
Pragma >> method: aMethod [
	method := aMethod
]

{ #category : #accessing }
Pragma >> keyword [
	^ keyword
]

{ #category : #accessing }
Pragma >> arguments [
	^ arguments
]

{ #category : #accessing }
Pragma >> selector [
	^ keyword
]

{ #category : #accessing }
Pragma >> argumentAt: index [
	^ arguments at: index
]

{ #category : #accessing }
Pragma >> numArgs [
	^ arguments size
]

{ #category : #accessing }
Pragma >> methodClass [
	^ method methodClass
]

{ #category : #accessing }
Pragma >> methodSelector [
	^ method selector
]

{ #category : #accessing }
Pragma >> message [
	^ Message selector: keyword arguments: arguments
]

{ #category : #accessing }
Pragma >> sendTo: anObject [
	^ self message sendTo: anObject
]

{ #category : #printing }
Pragma >> printOn: aStream [
	aStream nextPut: $<; print: self message; nextPut: $>
]

{ #category : #private }
Pragma >> setKeyword: aSymbol arguments: anArray [
	keyword := aSymbol.
	arguments := anArray
]
