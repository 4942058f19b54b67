"
A primitive failed and its method knows no other way. The error code, if the virtual machine gave
one, is a symbol such as #'bad argument'.
"
Class {
	#name : #PrimitiveFailed,
	#superclass : #Error,
	#instVars : [
		'selector',
		'errorCode'
	],
	#category : #Exceptions
}

{ #category : #signalling }
PrimitiveFailed class >> signalIn: aContext code: anErrorCode [
	^ self new
		selector: aContext selector;
		errorCode: anErrorCode;
		signal: aContext printString , ' failed' , (anErrorCode ifNil: [ '' ] ifNotNil: [ ': ' , anErrorCode asString ])
]

{ #category : #accessing }
PrimitiveFailed >> selector [
	^ selector
]

{ #category : #accessing }
PrimitiveFailed >> selector: aSymbol [
	selector := aSymbol
]

{ #category : #accessing }
PrimitiveFailed >> errorCode [
	^ errorCode
]

{ #category : #accessing }
PrimitiveFailed >> errorCode: anObject [
	errorCode := anObject
]
