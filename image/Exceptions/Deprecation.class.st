"
A method that should no longer be used was called.
"
Class {
	#name : #Deprecation,
	#superclass : #Warning,
	#category : #Exceptions
}
