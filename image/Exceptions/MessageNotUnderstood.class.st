"
An object got a message for which it has no method. Resuming gives the answer to the message.
"
Class {
	#name : #MessageNotUnderstood,
	#superclass : #Error,
	#instVars : [
		'message',
		'receiver'
	],
	#category : #Exceptions
}

{ #category : #signalling }
MessageNotUnderstood class >> signalFor: aMessage receiver: anObject [
	^ self new message: aMessage; receiver: anObject; signal
]

{ #category : #accessing }
MessageNotUnderstood >> message [
	^ message
]

{ #category : #accessing }
MessageNotUnderstood >> message: aMessage [
	message := aMessage
]

{ #category : #accessing }
MessageNotUnderstood >> receiver [
	^ receiver
]

{ #category : #accessing }
MessageNotUnderstood >> receiver: anObject [
	receiver := anObject
]

{ #category : #accessing }
MessageNotUnderstood >> defaultMessageText [
	^ message ifNotNil: [
		(receiver == nil ifTrue: [ 'nil' ] ifFalse: [ receiver class name ]) , ' does not understand ' , message selector printString ]
]

{ #category : #testing }
MessageNotUnderstood >> isResumable [
	^ true
]
