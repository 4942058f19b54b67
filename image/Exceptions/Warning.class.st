"
Something the user should know. Unhandled, I am printed on standard error and the program goes on.
"
Class {
	#name : #Warning,
	#superclass : #Notification,
	#category : #Exceptions
}

{ #category : #signalling }
Warning >> defaultAction [
	Smalltalk stderr showCr: self description.
	^ nil
]
