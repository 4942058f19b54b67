"
The standard streams under the names that Pharo uses.
"
Class {
	#name : #Stdio,
	#superclass : #Object,
	#category : #System
}

{ #category : #accessing }
Stdio class >> stdin [
	^ Smalltalk stdin
]

{ #category : #accessing }
Stdio class >> stdout [
	^ Smalltalk stdout
]

{ #category : #accessing }
Stdio class >> stderr [
	^ Smalltalk stderr
]
