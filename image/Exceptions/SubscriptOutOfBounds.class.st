"
An index lies outside a collection.
"
Class {
	#name : #SubscriptOutOfBounds,
	#superclass : #Error,
	#instVars : [
		'subscript'
	],
	#category : #Exceptions
}

{ #category : #signalling }
SubscriptOutOfBounds class >> signalFor: index [
	^ self new subscript: index; signal
]

{ #category : #accessing }
SubscriptOutOfBounds >> subscript [
	^ subscript
]

{ #category : #accessing }
SubscriptOutOfBounds >> subscript: anInteger [
	subscript := anInteger
]

{ #category : #accessing }
SubscriptOutOfBounds >> defaultMessageText [
	^ subscript ifNotNil: [ 'Index ' , subscript printString , ' is out of bounds' ]
]
