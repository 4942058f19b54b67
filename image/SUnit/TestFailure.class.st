"
An assertion in a test did not hold. Handlers for Error let me through.
"
Class {
	#name : #TestFailure,
	#superclass : #Exception,
	#category : #SUnit
}

{ #category : #testing }
TestFailure >> isResumable [
	^ false
]
