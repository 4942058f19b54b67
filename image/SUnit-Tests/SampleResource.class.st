"
A resource that knows whether it is set up.
"
Class {
	#name : #SampleResource,
	#superclass : #TestResource,
	#instVars : [
		'open'
	],
	#category : #'SUnit-Tests'
}

{ #category : #accessing }
SampleResource >> isOpen [
	^ open
]

{ #category : #running }
SampleResource >> setUp [
	open := true
]

{ #category : #running }
SampleResource >> tearDown [
	open := false
]
