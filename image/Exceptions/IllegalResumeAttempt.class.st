"
A handler tried to resume an exception that is not resumable.
"
Class {
	#name : #IllegalResumeAttempt,
	#superclass : #Error,
	#category : #Exceptions
}
