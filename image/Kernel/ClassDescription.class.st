"
What classes and metaclasses add to Behavior for people: the names of the instance variables, and
the protocols that sort the methods. The organization is nil or an Array in which each protocol is
followed by the Array of its selectors.
"
Class {
	#name : #ClassDescription,
	#superclass : #Behavior,
	#instVars : [
		'instanceVariables',
		'organization'
	],
	#category : #Kernel
}

{ #category : #variables }
ClassDescription >> instVarNames [
	^ instanceVariables ifNil: [ #() ]
]

{ #category : #variables }
ClassDescription >> addInstVarName: aString [
	^ self instanceVariableNames: (self instVarNames copyWith: aString)
]

{ #category : #variables }
ClassDescription >> addInstVarNamed: aString [
	^ self addInstVarName: aString
]

{ #category : #variables }
ClassDescription >> removeInstVarName: aString [
	^ self instanceVariableNames: (self instVarNames copyWithout: aString asSymbol)
]

{ #category : #variables }
ClassDescription >> removeInstVarNamed: aString [
	^ self removeInstVarName: aString
]

{ #category : #variables }
ClassDescription >> instanceVariableNames: names [
	^ self subclassResponsibility
]

{ #category : #accessing }
ClassDescription >> theMetaClass [
	^ self instanceSide class
]

{ #category : #accessing }
ClassDescription >> theNonMetaClass [
	^ self instanceSide
]

{ #category : #accessing }
ClassDescription >> classSide [
	^ self instanceSide class
]

{ #category : #accessing }
ClassDescription >> instanceSide [
	^ self subclassResponsibility
]

{ #category : #protocols }
ClassDescription >> addSelector: aSelector withMethod: aMethod classified: aProtocol [
	self addSelector: aSelector withMethod: aMethod.
	self classify: aSelector under: aProtocol
]

{ #category : #protocols }
ClassDescription >> removeSelector: aSelector [
	super removeSelector: aSelector.
	self classify: aSelector under: nil
]

{ #category : #protocols }
ClassDescription >> classify: aSelector under: aProtocol [
	"A protocol of nil leaves the selector unclassified."
	| updated |
	updated := OrderedCollection new.
	self protocolsAndSelectorsDo: [ :protocol :selectors |
		| others |
		others := selectors copyWithout: aSelector.
		others isEmpty ifFalse: [ updated add: protocol; add: others ] ].
	aProtocol ifNotNil: [
		| index |
		index := updated identityIndexOf: aProtocol asSymbol.
		index = 0
			ifTrue: [ updated add: aProtocol asSymbol; add: { aSelector } ]
			ifFalse: [ updated at: index + 1 put: ((updated at: index + 1) copyWith: aSelector) ] ].
	organization := updated asArray
]

{ #category : #protocols }
ClassDescription >> protocols [
	^ Array streamContents: [ :stream | self protocolsAndSelectorsDo: [ :protocol :selectors | stream nextPut: protocol ] ]
]

{ #category : #protocols }
ClassDescription >> protocolOfSelector: aSelector [
	self protocolsAndSelectorsDo: [ :protocol :selectors | (selectors includes: aSelector) ifTrue: [ ^ protocol ] ].
	^ nil
]

{ #category : #protocols }
ClassDescription >> selectorsInProtocol: aProtocol [
	self protocolsAndSelectorsDo: [ :protocol :selectors | protocol == aProtocol asSymbol ifTrue: [ ^ selectors ] ].
	^ #()
]

{ #category : #private }
ClassDescription >> protocolsAndSelectorsDo: aBlock [
	1 to: organization size by: 2 do: [ :index |
		aBlock value: (organization at: index) value: (organization at: index + 1) ]
]

{ #category : #private }
ClassDescription >> setInstVarNames: symbols [
	instanceVariables := symbols
]
