Extension { #name : 'CompiledMethod' }

{ #category : '*Compiler' }
CompiledMethod >> sourceFile [
	"nil for a method that the compiler did not make."
	| file |
	self numLiterals < 3 ifTrue: [ ^ nil ].
	file := self literalAt: self numLiterals - 2.
	^ file class == SourceFile ifTrue: [ file ]
]

{ #category : '*Compiler' }
CompiledMethod >> sourceCode [
	^ self sourceFile ifNotNil: [ :file | file sourceAt: self trailerNumbers first ]
]

{ #category : '*Compiler' }
CompiledMethod >> recompiledFor: aClass [
	"Answer a new method with my source, for the variables that aClass has now."
	| file |
	file := self sourceFile ifNil: [ ^ self error: self printString , ' has no source to recompile' ].
	^ (CompilationUnit source: self sourceCode at: { file name. self lineAt: 0. 1 } class: aClass) recompiledMethod
]
