"
Several exception classes that one handler selects, made with a comma: ZeroDivide, NotFound.
A minus leaves some out: Error - ZeroDivide.
"
Class {
	#name : #ExceptionSet,
	#superclass : #Object,
	#instVars : [
		'included',
		'excluded'
	],
	#category : #Exceptions
}

{ #category : #initialization }
ExceptionSet >> initialize [
	included := excluded := #()
]

{ #category : #selecting }
ExceptionSet >> , anExceptionSelector [
	^ self class new add: self; add: anExceptionSelector; yourself
]

{ #category : #selecting }
ExceptionSet >> - anExceptionSelector [
	^ self copy exclude: anExceptionSelector
]

{ #category : #selecting }
ExceptionSet >> add: anExceptionSelector [
	included := included copyWith: anExceptionSelector.
	^ anExceptionSelector
]

{ #category : #selecting }
ExceptionSet >> handles: anException [
	^ (included anySatisfy: [ :each | each handles: anException ]) and: [
		excluded noneSatisfy: [ :each | each handles: anException ] ]
]

{ #category : #private }
ExceptionSet >> exclude: anExceptionSelector [
	excluded := excluded copyWith: anExceptionSelector
]
