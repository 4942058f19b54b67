"
A conditional or a loop tested something other than true or false.
"
Class {
	#name : #NonBooleanReceiver,
	#superclass : #Error,
	#instVars : [
		'object'
	],
	#category : #Exceptions
}

{ #category : #accessing }
NonBooleanReceiver >> object [
	^ object
]

{ #category : #accessing }
NonBooleanReceiver >> object: anObject [
	object := anObject
]

{ #category : #accessing }
NonBooleanReceiver >> defaultMessageText [
	^ 'A condition must be true or false, not an instance of ' , object class name
]
