"
An object with two slots, and some primitives that the library has no other use for.
"
Class {
	#name : #PrimitiveSubject,
	#superclass : #Object,
	#instVars : [
		'first',
		'second'
	],
	#category : #'Primitives-Tests'
}

{ #category : #accessing }
PrimitiveSubject >> first [
	^ first
]

{ #category : #accessing }
PrimitiveSubject >> first: anObject [
	first := anObject
]

{ #category : #accessing }
PrimitiveSubject >> second [
	^ second
]

{ #category : #accessing }
PrimitiveSubject >> second: anObject [
	second := anObject
]

{ #category : #accessing }
PrimitiveSubject >> first: anObject thenAnswer: anAnswer [
	^ { first := anObject. anAnswer }
]

{ #category : #primitives }
PrimitiveSubject >> codeOf: anObject at: index [
	<primitive: 60 error: code>
	^ code
]

{ #category : #primitives }
PrimitiveSubject >> codeOf: anObject at: index put: aValue [
	<primitive: 61 error: code>
	^ code
]

{ #category : #primitives }
PrimitiveSubject >> codeOfMissingPrimitive [
	<primitive: 'primitiveAbsent' module: 'AbsentPlugin' error: code>
	^ code
]

{ #category : #primitives }
PrimitiveSubject >> unassignedPrimitive [
	<primitive: 560>
	^ #failed
]

{ #category : #evaluating }
PrimitiveSubject >> run: aSelector with: arguments in: aReceiver [
	^ { aSelector. arguments. aReceiver }
]
