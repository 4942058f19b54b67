"
The global variables. Methods hold my associations themselves, so a name keeps one binding for
life: it waits in Smalltalk undeclared while the name is not defined.
"
Class {
	#name : #SystemDictionary,
	#superclass : #IdentityDictionary,
	#category : #System
}

{ #category : #accessing }
SystemDictionary >> at: aSymbol put: anObject [
	| binding |
	aSymbol isSymbol ifFalse: [ ^ self error: 'The name of a global must be a Symbol' ].
	binding := (self bindingOf: aSymbol) ifNil: [ self declare: aSymbol ].
	binding value: anObject.
	^ anObject
]

{ #category : #accessing }
SystemDictionary >> bindingOf: aSymbol [
	^ self associationAt: aSymbol ifAbsent: [ nil ]
]

{ #category : #accessing }
SystemDictionary >> allClasses [
	"Sorted by name."
	| classes |
	classes := OrderedCollection new.
	self keysAndValuesDo: [ :key :global | (global class isMeta and: [ global name == key ]) ifTrue: [ classes add: global ] ].
	^ classes asArray sort: [ :a :b | a name <= b name ]
]

{ #category : #accessing }
SystemDictionary >> species [
	^ IdentityDictionary
]

{ #category : #declaring }
SystemDictionary >> undeclare: aSymbol [
	"Answer the value that the global had."
	| binding value |
	binding := self associationAt: aSymbol.
	value := self removeKey: aSymbol.
	binding value: nil.
	Smalltalk undeclared add: binding.
	^ value
]

{ #category : #declaring }
SystemDictionary >> rename: oldSymbol to: newSymbol [
	"Methods that use either name see the value afterwards."
	| binding |
	binding := self associationAt: oldSymbol.
	self removeKey: oldSymbol.
	self add: (binding key: newSymbol value: binding value; yourself).
	(Smalltalk undeclared associationAt: newSymbol ifAbsent: [ nil ]) ifNotNil: [ :waiting |
		Smalltalk undeclared removeKey: newSymbol.
		waiting becomeForward: binding copyHash: false ]
]

{ #category : #printing }
SystemDictionary >> printOn: aStream [
	aStream nextPutAll: 'Smalltalk globals'
]

{ #category : #private }
SystemDictionary >> declare: aSymbol [
	| binding |
	binding := Smalltalk undeclaredBindingOf: aSymbol.
	Smalltalk undeclared removeKey: aSymbol.
	^ self add: binding
]
