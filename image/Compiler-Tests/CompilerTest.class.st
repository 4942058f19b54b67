"
I check compiling and loading at run time, which need the host's compiler.
"
Class {
	#name : 'CompilerTest',
	#superclass : 'TestCase',
	#instVars : [ 'scratch' ],
	#category : 'Compiler-Tests'
}

{ #category : 'running' }
CompilerTest >> setUp [
	self requireCompiler.
	scratch := ClassBuilder new name: #CompilerScratch; superclass: Object; instanceVariableNames: 'a b'; build
]

{ #category : 'running' }
CompilerTest >> tearDown [
	#( CompilerLoaded CompilerScratch ) do: [ :name |
		(Smalltalk globals at: name ifAbsent: [ nil ]) ifNotNil: [ :class | class removeFromSystem ] ]
]

{ #category : 'running' }
CompilerTest >> errorIn: aBlock [
	aBlock on: CompileError do: [ :error | ^ error ].
	^ self assert: false
]

{ #category : 'tests' }
CompilerTest >> testEvaluate [
	self assert: (Compiler evaluate: '3 + 4') equals: 7.
	self assert: (Compiler evaluate: '') equals: nil.
	self assert: (Compiler evaluate: '| a | a := 2. | b | b := [ ^ a ]. b value. 9') equals: 2.
	self assert: (Compiler evaluate: 'x * y' for: 3 @ 4) equals: 12.
	self should: [ Compiler evaluate: 3 ] raise: Error
]

{ #category : 'tests' }
CompilerTest >> testLiteralsAreThoseOfTheBootstrap [
	| expected actual |
	expected := #( 1 -1152921504606846977 2.0 -0.0 1.0e300 1e-2 1.50s2 $€ 'é€' #é #[ 1 ] (nil true false) ).
	actual := Compiler evaluate:
		'#( 1 -1152921504606846977 2.0 -0.0 1.0e300 1e-2 1.50s2 $€ ''é€'' #é #[ 1 ] (nil true false) )'.
	self assert: actual printString equals: expected printString.
	self assert: (actual collect: #class) equals: (expected collect: #class)
]

{ #category : 'tests' }
CompilerTest >> testBindingsAreValuesNotSource [
	self assert: (Compiler evaluate: 'a , Object' with: { 'a' -> ''''. #Object -> '!' }) equals: '''!'.
	self assert: (Compiler evaluate: 'a' with: (Dictionary new at: #a put: 1; yourself)) equals: 1
]

{ #category : 'tests' }
CompilerTest >> testWorkspaceVariablesPersist [
	| workspace |
	workspace := Compiler new.
	workspace evaluate: 'total := 1. add := [ :n | total := total + n ]'.
	self assert: (workspace evaluate: 'add value: 2. total') equals: 3.
	self should: [ Compiler evaluate: 'total' ] raise: CompileError
]

{ #category : 'tests' }
CompilerTest >> testErrorsSayWhere [
	| error |
	error := self errorIn: [ Compiler fileIn: '1.
  2 + ).' named: 'a.st' ].
	self assert: { error fileName. error line. error column } equals: #( 'a.st' 2 7 ).
	self assert: error messageText lines allButFirst asArray equals: #( '  2 + ).' '      ^' ).
	self assert: (self errorIn: [ scratch compile: 'c ^ c' ]) reason equals: 'c is not declared'.
	self deny: (scratch includesSelector: #c)
]

{ #category : 'tests' }
CompilerTest >> testCompile [
	self assert: (scratch compile: 'b: x <tag: 1> b := x' classified: 'accessing') equals: #b:.
	scratch compile: 'b ^ b'.
	self assert: (scratch new b: 5) b equals: 5.
	self assert: (scratch >> #b:) pragmas first arguments equals: #( 1 ).
	self assert: (scratch >> #b) sourceCode equals: 'b ^ b'.
	self assert: (scratch >> #b) methodClass equals: scratch
]

{ #category : 'tests' }
CompilerTest >> testBuiltInMethodsHaveSource [
	self assert: ((self class >> #errorIn:) sourceCode beginsWith: 'errorIn: aBlock')
]

{ #category : 'tests' }
CompilerTest >> testClassesMayBeNamedBeforeTheyExist [
	scratch compile: 'partner ^ CompilerLoaded'.
	self should: [ scratch new partner ] raise: UndefinedVariable.
	Compiler fileIn: 'Class { #name : #CompilerLoaded }'.
	self assert: scratch new partner name equals: #CompilerLoaded
]

{ #category : 'tests' }
CompilerTest >> testRemovedVariableFailsWhenUsed [
	scratch compile: 'a ^ a'; compile: 'b ^ b'; compile: 'b: x b := x'.
	scratch := ClassBuilder new name: #CompilerScratch; superclass: Object; instanceVariableNames: 'b'; build.
	self assert: (scratch new b: 4) b equals: 4.
	self should: [ scratch new a ] raise: UndefinedVariable
]

{ #category : 'tests' }
CompilerTest >> testTonel [
	| result |
	result := Compiler fileIn: '"Says ""hi"""
Class { #name : #CompilerLoaded, #superclass : #CompilerScratch, #classVars : [ ''Count'' ] }
CompilerLoaded class >> initialize [ Count := 41 ]
{ #category : #accessing }
CompilerLoaded >> where [
	^ { Count + 1. thisContext sourceLocation } ]
CompilerLoaded new where' named: 'loaded.st'.
	self assert: result equals: #( 42 'loaded.st:6' ).
	self assert: (Smalltalk at: #CompilerLoaded) comment equals: 'Says "hi"'
]

{ #category : 'tests' }
CompilerTest >> testChunks [
	Compiler fileIn: 'Object subclass: #CompilerLoaded instanceVariableNames: ''n''
	classVariableNames: '''' poolDictionaries: '''' category: ''Scratch''!
!CompilerLoaded commentStamp: '''' prior: 0!
Loud!!!
!CompilerLoaded methodsFor: ''accessing''!
shout
	n _ ''hey!!''. ^ n! !'.
	self assert: (Smalltalk at: #CompilerLoaded) new shout equals: 'hey!'.
	self assert: (Smalltalk at: #CompilerLoaded) comment equals: 'Loud!'
]

{ #category : 'tests' }
CompilerTest >> testMethodOfUnknownClass [
	self assert: (self errorIn: [ Compiler fileIn: 'Nowhere >> a [ ]' ]) reason equals: 'There is no class named Nowhere'
]

{ #category : 'tests' }
CompilerTest >> testLargeMethods [
	| names source |
	names := (1 to: 60) collect: [ :each | 't' , each printString ].
	source := String streamContents: [ :out |
		out << '| sum '.
		names do: [ :each | out << each << ' ' ].
		out << '| sum := 0. 1 to: 2 do: [ :i | '.
		names do: [ :each | out << each << ' := i. ' ].
		1 to: 400 do: [ :each | out << 'sum := sum + '; print: each + 0.5; << ' + [ t60 ] value. ' ].
		out << ']. sum negated' ].
	self assert: (Compiler evaluate: source) equals: -162000
]
