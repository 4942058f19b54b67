"
Something went wrong and the computation cannot simply go on. Unhandled, I end the process.
"
Class {
	#name : #Error,
	#superclass : #Exception,
	#category : #Exceptions
}

{ #category : #testing }
Error >> isResumable [
	^ false
]
