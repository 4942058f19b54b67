"
I am signalled when running code uses a name that has no definition, such as a class that was never loaded.
"
Class {
	#name : 'UndefinedVariable',
	#superclass : 'Error',
	#instVars : [ 'name' ],
	#category : 'Compiler'
}

{ #category : 'signalling' }
UndefinedVariable class >> signalFor: aSymbol [
	^ (self new name: aSymbol) signal: aSymbol , ' is not defined'
]

{ #category : 'accessing' }
UndefinedVariable >> name [
	^ name
]

{ #category : 'accessing' }
UndefinedVariable >> name: aSymbol [
	name := aSymbol
]
