"
A second subclass, to show that super starts from the class of the method.
"
Class {
	#name : #LanguageGrandchild,
	#superclass : #LanguageChild,
	#category : #'Language-Tests'
}

{ #category : #accessing }
LanguageGrandchild >> name [
	^ #grandchild
]
