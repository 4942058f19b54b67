"
JavaScript threw a value, or a promise was rejected with one. In an image without exceptions, only its text is reported.
"
Class {
	#name : 'JSError',
	#superclass : 'Error',
	#instVars : [ 'thrown' ],
	#category : 'JavaScript'
}

{ #category : 'signalling' }
JSError class >> signalFailureOr: aBlock [
	"For a primitive that has just failed. The block is for a property that does not exist."
	| failure |
	failure := self takeFailure.
	failure == nil ifTrue: [ ^ self error: 'This virtual machine has no JavaScript bridge' ].
	^ failure == false ifTrue: [ aBlock value ] ifFalse: [ self signalFailure: failure ]
]

{ #category : 'signalling' }
JSError class >> signalFailure: textAndValue [
	(self canUnderstand: #signal:) ifFalse: [ ^ self error: (textAndValue at: 1) ].
	^ self new thrown: (textAndValue at: 2); signal: (textAndValue at: 1)
]

{ #category : 'signalling' }
JSError class >> takeFailure [
	<primitive: 'primitiveTakeFailure' module: 'JSBridgePlugin'>
	^ nil
]

{ #category : 'accessing' }
JSError >> thrown [
	"The value that was thrown."
	^ thrown
]

{ #category : 'accessing' }
JSError >> thrown: anObject [
	thrown := anObject
]
