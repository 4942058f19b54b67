"
A superclass for the tests of lookup.
"
Class {
	#name : #LanguageParent,
	#superclass : #Object,
	#instVars : [
		'log'
	],
	#category : #'Language-Tests'
}

{ #category : #accessing }
LanguageParent class >> kind [
	^ #parent
]

{ #category : #accessing }
LanguageParent >> name [
	^ #parent
]

{ #category : #accessing }
LanguageParent >> describe [
	^ self name
]

{ #category : #accessing }
LanguageParent >> log [
	^ log ifNil: [ log := OrderedCollection new ]
]

{ #category : #accessing }
LanguageParent >> note: anObject [
	self log add: anObject.
	^ anObject
]

{ #category : #accessing }
LanguageParent >> doNothing [
	"Answers the receiver."
]
