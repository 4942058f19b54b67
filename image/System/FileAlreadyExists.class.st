"
Something is already at a path where a new file was to be.
"
Class {
	#name : #FileAlreadyExists,
	#superclass : #FileError,
	#category : #System
}

{ #category : #signalling }
FileAlreadyExists class >> signalFor: aPath [
	^ self signal: aPath asString , ' already exists'
]
