"
The second chance for an exception that no handler took. If nothing handles me either, the
exception goes to Smalltalk unhandledErrorHandler and the process ends.
"
Class {
	#name : #UnhandledError,
	#superclass : #Exception,
	#instVars : [
		'exception'
	],
	#category : #Exceptions
}

{ #category : #signalling }
UnhandledError class >> signalFor: anException [
	^ self new exception: anException; signal
]

{ #category : #accessing }
UnhandledError >> exception [
	^ exception
]

{ #category : #accessing }
UnhandledError >> exception: anException [
	exception := anException
]

{ #category : #accessing }
UnhandledError >> defaultMessageText [
	^ exception description
]

{ #category : #testing }
UnhandledError >> isResumable [
	^ exception isResumable
]

{ #category : #signalling }
UnhandledError >> defaultAction [
	Smalltalk reportUnhandled: exception.
	Processor terminateActive
]
