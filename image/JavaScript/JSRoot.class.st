"
My one instance is the global JS: the object that the embedder passed as the option js, or on the command line JavaScript's global object. It is alive in every session.
"
Class {
	#name : 'JSRoot',
	#superclass : 'JSObject',
	#category : 'JavaScript'
}

{ #category : 'class initialization' }
JSRoot class >> initialize [
	"An image that carries SqueakJS's bridge keeps its own JS."
	(Smalltalk includesKey: #JS) ifFalse: [ Smalltalk at: #JS put: self basicNew ]
]

{ #category : 'calling' }
JSRoot >> await: anObject [
	^ (anObject isKindOf: JSObject) ifTrue: [ anObject await ] ifFalse: [ anObject ]
]
