"
An object got a message that its class should implement and does not.
"
Class {
	#name : #SubclassResponsibility,
	#superclass : #Error,
	#category : #Exceptions
}
