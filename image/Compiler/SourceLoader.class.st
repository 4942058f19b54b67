"
I load the definitions of a Tonel file, a chunk file or a script, in order. The host reads the text; statements are evaluated in my workspace, a Compiler.

	Compiler fileIn: 'Object >> double [ ^ self * 2 ]  21 double'
"
Class {
	#name : 'SourceLoader',
	#superclass : 'Object',
	#instVars : [ 'workspace' ],
	#category : 'Compiler'
}

{ #category : 'instance creation' }
SourceLoader class >> on: aCompiler [
	^ self new setWorkspace: aCompiler
]

{ #category : 'initialization' }
SourceLoader >> setWorkspace: aCompiler [
	workspace := aCompiler
]

{ #category : 'loading' }
SourceLoader >> load: aString named: fileName [
	"Answer the value of the last statement, or the class or selector that was defined last."
	| result |
	((CompileError check: (self primitiveRead: aString named: fileName)) at: 2)
		do: [ :definition | result := self define: definition ].
	^ result
]

{ #category : 'loading' }
SourceLoader >> define: definition [
	"definition is { kind. place. parts... }."
	| kind place |
	kind := definition at: 1.
	place := definition at: 2.
	kind = 'doIt' ifTrue: [ ^ workspace evaluate: (definition at: 3) at: place ].
	kind = 'class' ifTrue: [ ^ self defineClass: definition at: place ].
	kind = 'method' ifTrue: [ ^ self defineMethod: definition at: place ].
	^ (self classNamed: (definition at: 3) at: place) comment: (definition at: 4)
]

{ #category : 'private' }
SourceLoader >> classNamed: name at: place [
	| found |
	found := Smalltalk globals at: name asSymbol ifAbsent: [ nil ].
	^ found isBehavior ifTrue: [ found ] ifFalse: [ CompileError signal: 'There is no class named ' , name at: place ]
]

{ #category : 'private' }
SourceLoader >> defineClass: definition at: place [
	| builder |
	(definition at: 12) ifTrue: [ CompileError signal: 'The built-in Smalltalk has no traits' at: place ].
	builder := ClassBuilder new
		name: (definition at: 3) asSymbol;
		superclass: ((definition at: 4) ifNotNil: [ :name | self classNamed: name at: place ]);
		type: ((definition at: 5) ifNotNil: [ :type | type asSymbol ]);
		instanceVariableNames: (definition at: 6);
		classVariableNames: (definition at: 7);
		classInstanceVariableNames: (definition at: 8);
		poolDictionaries: (definition at: 9);
		category: (definition at: 10);
		yourself.
	(definition at: 11) ifNotNil: [ :comment | builder comment: comment ].
	^ [ builder build ] on: Error do: [ :error | CompileError signal: error messageText at: place ]
]

{ #category : 'private' }
SourceLoader >> defineMethod: definition at: place [
	| owner |
	owner := self classNamed: (definition at: 3) at: place.
	(definition at: 4) ifTrue: [ owner := owner class ].
	^ owner compile: (definition at: 6) classified: (definition at: 5) at: place
]

{ #category : 'primitives' }
SourceLoader >> primitiveRead: aString named: fileName [
	<primitive: 'primitiveRead' module: 'CompilerPlugin'>
	^ CompileError pluginFailed
]
