"
Signalled in a process that has run past the limit given to valueWithin:onTimeout:.
"
Class {
	#name : #TimedOut,
	#superclass : #Notification,
	#category : #Processes
}
