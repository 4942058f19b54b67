"
Something of interest happened. Unhandled, my signal answers nil.
"
Class {
	#name : #Notification,
	#superclass : #Exception,
	#category : #Exceptions
}

{ #category : #signalling }
Notification >> defaultAction [
	^ nil
]
