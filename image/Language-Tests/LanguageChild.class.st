"
A subclass for the tests of lookup and of variables.
"
Class {
	#name : #LanguageChild,
	#superclass : #LanguageParent,
	#classVars : [
		'Shared'
	],
	#classInstVars : [
		'own'
	],
	#category : #'Language-Tests'
}

{ #category : #accessing }
LanguageChild class >> kind [
	^ { #child. super kind }
]

{ #category : #accessing }
LanguageChild class >> own [
	^ own
]

{ #category : #accessing }
LanguageChild class >> own: anObject [
	own := anObject
]

{ #category : #accessing }
LanguageChild >> name [
	^ #child
]

{ #category : #accessing }
LanguageChild >> superName [
	^ super name
]

{ #category : #accessing }
LanguageChild >> superNameInBlock [
	^ [ [ super name ] value ] value
]

{ #category : #accessing }
LanguageChild >> superCascade [
	^ super note: 1; name
]

{ #category : #accessing }
LanguageChild >> superMissing [
	^ super onlyInChild
]

{ #category : #accessing }
LanguageChild >> onlyInChild [
	^ 1
]

{ #category : #accessing }
LanguageChild >> shared [
	^ Shared
]

{ #category : #accessing }
LanguageChild >> shared: anObject [
	Shared := anObject
]
