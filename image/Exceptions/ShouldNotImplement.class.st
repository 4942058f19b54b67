"
An object got an inherited message that makes no sense for it.
"
Class {
	#name : #ShouldNotImplement,
	#superclass : #Error,
	#category : #Exceptions
}
