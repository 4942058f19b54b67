"
I stand in a method in place of its selector when it has pragmas, which are my indexed slots.
"
Class {
	#name : #AdditionalMethodState,
	#superclass : #Object,
	#type : #variable,
	#instVars : [
		'method',
		'selector'
	],
	#category : #Kernel
}

{ #category : #accessing }
AdditionalMethodState >> method [
	^ method
]

{ #category : #accessing }
AdditionalMethodState >> method: aMethod [
	method := aMethod
]

{ #category : #accessing }
AdditionalMethodState >> selector [
	^ selector
]

{ #category : #accessing }
AdditionalMethodState >> selector: aSymbol [
	selector := aSymbol
]

{ #category : #accessing }
AdditionalMethodState >> pragmas [
	^ (1 to: self basicSize) collect: [ :index | self basicAt: index ]
]
