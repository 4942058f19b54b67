"
A condition given to assert: was false.
"
Class {
	#name : #AssertionFailure,
	#superclass : #Error,
	#category : #Exceptions
}
