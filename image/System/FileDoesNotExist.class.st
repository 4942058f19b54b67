"
There is no file or folder at a path.
"
Class {
	#name : #FileDoesNotExist,
	#superclass : #FileError,
	#category : #System
}

{ #category : #signalling }
FileDoesNotExist class >> signalFor: aPath [
	^ self signal: 'There is no ' , aPath asString
]
