"
I evaluate source text. The parsing and code generation are the host's (see CompilationUnit).

	Compiler evaluate: '3 + 4'
	Compiler evaluate: 'a + b' with: { #a -> 1. #b -> 2 }

An instance is a workspace: a lower-case variable that is assigned without being declared lives on in it, for the
evaluations that follow.
"
Class {
	#name : 'Compiler',
	#superclass : 'Object',
	#instVars : [ 'variables', 'receiver' ],
	#category : 'Compiler'
}

{ #category : 'evaluating' }
Compiler class >> evaluate: aString [
	^ self new evaluate: aString
]

{ #category : 'evaluating' }
Compiler class >> evaluate: aString for: anObject [
	^ self new receiver: anObject; evaluate: aString
]

{ #category : 'evaluating' }
Compiler class >> evaluate: aString with: bindings [
	"bindings is a Dictionary or a collection of Associations, from names to values."
	| workspace |
	workspace := self new.
	(bindings isDictionary ifTrue: [ bindings associations ] ifFalse: [ bindings ])
		do: [ :each | workspace variableAt: each key put: each value ].
	^ workspace evaluate: aString
]

{ #category : 'evaluating' }
Compiler class >> fileIn: aString [
	^ self fileIn: aString named: '<source>'
]

{ #category : 'evaluating' }
Compiler class >> fileIn: aString named: fileName [
	"Load the text of a Tonel file, a chunk file or a script. Answer the value of its last statement."
	^ (SourceLoader on: self new) load: aString named: fileName
]

{ #category : 'testing' }
Compiler class >> isAvailable [
	"Only wasmtalk has the plugin. On another VM this image runs, but cannot compile."
	<primitive: 'primitiveIsAvailable' module: 'CompilerPlugin'>
	^ false
]

{ #category : 'copying' }
Compiler >> postCopy [
	"The copy shares the variables that I have now, but what it declares is its own."
	| shared |
	(shared := variables) ifNil: [ ^ self ].
	variables := IdentityDictionary new.
	shared associationsDo: [ :each | variables add: each ]
]

{ #category : 'accessing' }
Compiler >> receiver: anObject [
	receiver := anObject
]

{ #category : 'accessing' }
Compiler >> bindingOf: aSymbol [
	^ variables ifNotNil: [ variables associationAt: aSymbol ifAbsent: [ nil ] ]
]

{ #category : 'accessing' }
Compiler >> variableAt: name put: anObject [
	"Declares a new variable; code that was compiled before keeps the old one of that name."
	variables ifNil: [ variables := IdentityDictionary new ].
	variables removeKey: name asSymbol ifAbsent: [ nil ].
	^ variables at: name asSymbol put: anObject
]

{ #category : 'accessing' }
Compiler >> variableNames [
	^ variables ifNil: [ #() ] ifNotNil: [ variables keys asArray ]
]

{ #category : 'evaluating' }
Compiler >> evaluate: aString [
	^ self evaluate: aString at: #( '<source>' 1 1 )
]

{ #category : 'evaluating' }
Compiler >> evaluate: aString at: place [
	"place is the file name, line and column at which the text starts."
	| method |
	method := (CompilationUnit source: aString at: place class: receiver class) doItIn: self.
	^ method valueWithReceiver: receiver arguments: #()
]
