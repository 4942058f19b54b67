"
Something tried to change a read-only object. Resuming skips the store; a handler that has made
the object writable can send retryModification to do it after all.
"
Class {
	#name : #ModificationForbidden,
	#superclass : #Error,
	#instVars : [
		'object',
		'index',
		'newValue',
		'retrySelector'
	],
	#category : #Exceptions
}

{ #category : #'instance creation' }
ModificationForbidden class >> for: anObject at: anInteger with: aValue retrySelector: aSelector [
	^ self new setObject: anObject index: anInteger value: aValue selector: aSelector
]

{ #category : #accessing }
ModificationForbidden >> object [
	^ object
]

{ #category : #accessing }
ModificationForbidden >> index [
	^ index
]

{ #category : #accessing }
ModificationForbidden >> newValue [
	^ newValue
]

{ #category : #accessing }
ModificationForbidden >> defaultMessageText [
	^ 'This instance of ' , object class name , ' is read-only'
]

{ #category : #testing }
ModificationForbidden >> isResumable [
	^ true
]

{ #category : #handling }
ModificationForbidden >> retryModification [
	self resume: (object perform: retrySelector with: index with: newValue)
]

{ #category : #private }
ModificationForbidden >> setObject: anObject index: anInteger value: aValue selector: aSelector [
	object := anObject.
	index := anInteger.
	newValue := aValue.
	retrySelector := aSelector
]
