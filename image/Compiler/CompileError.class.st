"
I report a fault in source text. My messageText gives the file, line and column, and shows the line over a caret.
"
Class {
	#name : 'CompileError',
	#superclass : 'Error',
	#instVars : [ 'reason', 'fileName', 'line', 'column' ],
	#category : 'Compiler'
}

{ #category : 'signalling' }
CompileError class >> check: answer [
	"Pass on an answer of the compiler plugin, unless it describes an error."
	^ answer first = 'error' ifTrue: [ self signalFrom: answer ] ifFalse: [ answer ]
]

{ #category : 'signalling' }
CompileError class >> signalFrom: description [
	"description is { 'error'. text. reason. place }."
	^ (self new setReason: (description at: 3) at: (description at: 4)) signal: (description at: 2)
]

{ #category : 'signalling' }
CompileError class >> signal: reason at: place [
	^ (self new setReason: reason at: place) signal: ('{1}:{2}:{3}: {4}' format: (place copyWith: reason))
]

{ #category : 'signalling' }
CompileError class >> pluginFailed [
	^ Error signal: (Compiler isAvailable
		ifTrue: [ 'The compiler takes only strings as source text and file names' ]
		ifFalse: [ 'This VM has no CompilerPlugin; run the image on wasmtalk to compile' ])
]

{ #category : 'initialization' }
CompileError >> setReason: aString at: place [
	reason := aString.
	fileName := place at: 1.
	line := place at: 2.
	column := place at: 3
]

{ #category : 'accessing' }
CompileError >> description [
	"It starts with the place, where editors look for it."
	^ self messageText ifNil: [ super description ]
]

{ #category : 'accessing' }
CompileError >> reason [
	"What is wrong, without the place."
	^ reason
]

{ #category : 'accessing' }
CompileError >> fileName [
	^ fileName
]

{ #category : 'accessing' }
CompileError >> line [
	^ line
]

{ #category : 'accessing' }
CompileError >> column [
	^ column
]
