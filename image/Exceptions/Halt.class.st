"
A breakpoint. Handlers for Error let me through; unhandled, I am reported like an error.
"
Class {
	#name : #Halt,
	#superclass : #Exception,
	#category : #Exceptions
}
