"
Signalled when a collection lacks the element that was asked for.
"
Class {
	#name : 'NotFound',
	#superclass : 'Error',
	#instVars : [ 'object' ],
	#category : 'Collections'
}

{ #category : 'signalling' }
NotFound class >> signalFor: anObject [
	^ self new object: anObject; signal: self subject , ' ' , anObject printString , ' not found'
]

{ #category : 'signalling' }
NotFound class >> subject [
	^ 'Element'
]

{ #category : 'accessing' }
NotFound >> object [
	^ object
]

{ #category : 'accessing' }
NotFound >> object: anObject [
	object := anObject
]
