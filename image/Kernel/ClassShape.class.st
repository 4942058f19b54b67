"
The layout that a class has or is about to get: its superclass, its type and the names of its
slots. Deriving the shape of a subclass checks that such objects can exist.
"
Class {
	#name : #ClassShape,
	#superclass : #Object,
	#instVars : [
		'superclass',
		'type',
		'ownNames',
		'allNames'
	],
	#category : #Kernel
}

{ #category : #'instance creation' }
ClassShape class >> of: aClass [
	aClass ifNil: [ ^ self new setSuperclass: nil type: #normal ownNames: #() allNames: #() ].
	^ self new
		setSuperclass: aClass superclass
		type: aClass typeOfClass
		ownNames: aClass instVarNames
		allNames: aClass allInstVarNames
]

{ #category : #accessing }
ClassShape >> type [
	^ type
]

{ #category : #accessing }
ClassShape >> allNames [
	^ allNames
]

{ #category : #accessing }
ClassShape >> format [
	^ ClassBuilder formatForType: type instSize: allNames size
]

{ #category : #deriving }
ClassShape >> subshapeIn: aClass type: aSymbol names: names [
	"The shape of a subclass of aClass, whose shape I am."
	| subtype |
	subtype := (aSymbol isNil or: [ aSymbol == #normal ]) ifTrue: [ type ] ifFalse: [ aSymbol ].
	(type == #compiledMethod and: [ subtype == #bytes ]) ifTrue: [ subtype := type ].
	(self allowsSubtype: subtype) ifFalse: [
		ClassDefinitionError signal: 'A class of type ' , type , ' cannot have a subclass of type ' , subtype ].
	^ (self class new setSuperclass: aClass type: subtype ownNames: names allNames: allNames , names) check
]

{ #category : #testing }
ClassShape >> hasLayoutOf: aShape [
	^ type == aShape type and: [ allNames = aShape allNames ]
]

{ #category : #testing }
ClassShape >> extends: aShape [
	"Whether every slot of aShape has the same place in me."
	^ allNames size >= aShape allNames size and: [ (allNames first: aShape allNames size) = aShape allNames ]
]

{ #category : #applying }
ClassShape >> applyTo: aClass [
	aClass setInstVarNames: ownNames.
	aClass
		superclass: superclass
		methodDictionary: (aClass methodDictionary ifNil: [ MethodDictionary new ])
		format: self format
]

{ #category : #private }
ClassShape >> allowsSubtype: aSymbol [
	type == #immediate ifTrue: [ ^ false ].
	^ type == aSymbol or: [ type == #normal or: [
		(type == #variable and: [ aSymbol == #weak ]) or: [ type == #bytes and: [ aSymbol == #compiledMethod ] ] ] ]
]

{ #category : #private }
ClassShape >> check [
	| seen |
	seen := IdentitySet new.
	allNames do: [ :each |
		(seen includes: each) ifTrue: [ ClassDefinitionError signal: 'The instance variable ' , each , ' is defined twice' ].
		seen add: each ].
	allNames size > 16rFFFF ifTrue: [ ClassDefinitionError signal: 'Too many instance variables' ].
	(allNames notEmpty and: [ (self format bitShift: -16) >= 7 ]) ifTrue: [
		ClassDefinitionError signal: 'A class of type ' , type , ' cannot have instance variables' ].
	(type == #ephemeron and: [ allNames isEmpty ]) ifTrue: [
		ClassDefinitionError signal: 'An ephemeron needs an instance variable for its key' ]
]

{ #category : #private }
ClassShape >> setSuperclass: aClass type: aSymbol ownNames: names allNames: inheritedAndOwn [
	superclass := aClass.
	type := aSymbol.
	ownNames := names.
	allNames := inheritedAndOwn
]
