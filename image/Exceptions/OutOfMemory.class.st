"
The heap has no room for an object.
"
Class {
	#name : #OutOfMemory,
	#superclass : #Error,
	#category : #Exceptions
}
