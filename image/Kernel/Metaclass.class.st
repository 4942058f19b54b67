"
The class of a class. My hierarchy runs beside that of my only instance, and ends in Class.
"
Class {
	#name : #Metaclass,
	#superclass : #ClassDescription,
	#instVars : [
		'thisClass'
	],
	#category : #Kernel
}

{ #category : #accessing }
Metaclass >> instanceSide [
	^ thisClass
]

{ #category : #accessing }
Metaclass >> soleInstance [
	^ thisClass
]

{ #category : #accessing }
Metaclass >> name [
	^ thisClass name , ' class'
]

{ #category : #accessing }
Metaclass >> category [
	^ thisClass category
]

{ #category : #accessing }
Metaclass >> subclasses [
	^ thisClass subclasses collect: [ :each | each class ]
]

{ #category : #testing }
Metaclass >> isMeta [
	^ true
]

{ #category : #variables }
Metaclass >> classPool [
	^ thisClass classPool
]

{ #category : #variables }
Metaclass >> innerBindingOf: aSymbol [
	^ thisClass innerBindingOf: aSymbol
]

{ #category : #variables }
Metaclass >> instanceVariableNames: names [
	^ ((ClassBuilder on: thisClass) classInstanceVariableNames: names; build) class
]

{ #category : #'instance creation' }
Metaclass >> new [
	^ self error: 'A metaclass has only one instance'
]

{ #category : #private }
Metaclass >> setSoleInstance: aClass [
	thisClass := aClass
]
