"
The heap has no room for an object, or is nearly full.
"
Class {
	#name : #OutOfMemory,
	#superclass : #Error,
	#category : #Exceptions
}
