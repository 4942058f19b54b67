"
A class cannot be defined or changed as asked. Nothing was altered.
"
Class {
	#name : #ClassDefinitionError,
	#superclass : #Error,
	#category : #Exceptions
}
