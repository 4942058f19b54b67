"
An executor for a WeakRegistry that sends a message.
"
Class {
	#name : #ObjectFinalizer,
	#superclass : #MessageSend,
	#category : #System
}

{ #category : #finalization }
ObjectFinalizer >> finalize [
	self value
]
