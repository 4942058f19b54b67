"
A block tried to return from a method that has already returned, or that runs in another process.
"
Class {
	#name : #BlockCannotReturn,
	#superclass : #Error,
	#instVars : [
		'result'
	],
	#category : #Exceptions
}

{ #category : #accessing }
BlockCannotReturn >> result [
	^ result
]

{ #category : #accessing }
BlockCannotReturn >> result: anObject [
	result := anObject
]

{ #category : #accessing }
BlockCannotReturn >> defaultMessageText [
	^ 'The method to return from is no longer running in this process'
]
