"
The classes between the host and the compiler.
"
Class {
	#name : 'CompilerPartsTest',
	#superclass : 'TestCase',
	#category : 'Compiler-Tests'
}

{ #category : 'tests' }
CompilerPartsTest >> tearDown [
	Smalltalk removeKey: #ScratchLate ifAbsent: [ nil ]; removeClassNamed: #ScratchLoaded
]

{ #category : 'tests' }
CompilerPartsTest >> testUnitMakesAMethodWithoutInstallingIt [
	| method |
	self requireCompiler.
	method := (CompilationUnit source: 'scratchSum ^ x + y' at: #( 'a.st' 1 1 ) class: Point) method.
	self assert: { method valueWithReceiver: 3 @ 4 arguments: #(). method isInstalled. method sourceFile name } equals: #( 7 false 'a.st' )
]

{ #category : 'tests' }
CompilerPartsTest >> testLateBindingLooksItsNameUpWhenUsed [
	| late |
	late := LateBinding name: #ScratchLate in: Object.
	self should: [ late value ] raise: UndefinedVariable.
	late assign: 5.
	self assert: { late value. Smalltalk at: #ScratchLate } equals: #( 5 5 )
]

{ #category : 'tests' }
CompilerPartsTest >> testSourceFileHandsOutCopies [
	| file |
	file := SourceFile named: 'a.st' source: 'one'.
	(file sourceAt: 1) at: 1 put: $x.
	self assert: (file sourceAt: 1) equals: 'one'
]

{ #category : 'tests' }
CompilerPartsTest >> testLoaderDefinesInOrderAndNamesThePlaceOfAFault [
	| loader |
	self requireCompiler.
	loader := SourceLoader on: Smalltalk compiler.
	self assert: (loader load: 'Class { #name : #ScratchLoaded, #superclass : #Object }
		ScratchLoaded >> six [ ^ 6 ]
		ScratchLoaded new six' named: 'a.st') equals: 6.
	self should: [ loader load: 'Nowhere >> x [ ]' named: 'b.st' ] raise: CompileError withExceptionDo: [ :error |
		self assert: (error description includesSubstring: 'b.st:1') ]
]

{ #category : 'tests' }
CompilerPartsTest >> testHostBindingsLastForOneEvaluation [
	| workspace |
	self requireCompiler.
	workspace := Compiler new.
	self assert: (HostLink evaluate: 'a + 1' in: workspace names: #( 'a' ) values: #( 4 )) equals: 5.
	self should: [ HostLink evaluate: 'a' in: workspace names: #() values: #() ] raise: CompileError
]
