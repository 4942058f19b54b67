"
A block or method was given more or fewer arguments than it takes.
"
Class {
	#name : #ArgumentsCountMismatch,
	#superclass : #Error,
	#category : #Exceptions
}

{ #category : #signalling }
ArgumentsCountMismatch class >> signalExpected: expected given: given [
	^ self signal: 'Expected ' , expected printString , (expected = 1 ifTrue: [ ' argument' ] ifFalse: [ ' arguments' ]) , ' but got ' , given printString
]
