"
I stand in a method for a name that was not defined when it was compiled, such as a class further down a script. The method sends me #value and #assign:, and I look the name up then.
"
Class {
	#name : 'LateBinding',
	#superclass : 'Object',
	#instVars : [ 'name', 'scope', 'binding' ],
	#category : 'Compiler'
}

{ #category : 'instance creation' }
LateBinding class >> name: aSymbol in: aClass [
	^ self new setName: aSymbol scope: aClass
]

{ #category : 'initialization' }
LateBinding >> setName: aSymbol scope: aClass [
	name := aSymbol.
	scope := aClass
]

{ #category : 'accessing' }
LateBinding >> value [
	^ (binding ifNil: [ self resolve ]) value
]

{ #category : 'accessing' }
LateBinding >> assign: anObject [
	"Assigning to an unknown capitalised name defines a global."
	(binding isNil and: [ name first isUppercase and: [ (scope bindingOf: name) isNil ] ])
		ifTrue: [ Smalltalk globals at: name put: nil ].
	(binding ifNil: [ self resolve ]) value: anObject.
	^ anObject
]

{ #category : 'private' }
LateBinding >> resolve [
	^ binding := (scope bindingOf: name) ifNil: [ UndefinedVariable signalFor: name ]
]
