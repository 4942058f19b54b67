"
I make one method from its source. The host's compiler answers plain data, and I bind its free names and build the objects.

A capitalised name that is not defined yet gets a LateBinding, so code may mention a class before it exists. Any other unknown name is a CompileError, unless it is assigned in a workspace, which declares it.
"
Class {
	#name : 'CompilationUnit',
	#superclass : 'Object',
	#instVars : [ 'source', 'place', 'targetClass', 'workspace', 'lateNames' ],
	#category : 'Compiler'
}

{ #category : 'instance creation' }
CompilationUnit class >> source: aString at: place class: aClass [
	"place is the file name, line and column at which the source starts."
	^ self new setSource: aString at: place class: aClass
]

{ #category : 'initialization' }
CompilationUnit >> setSource: aString at: anArray class: aClass [
	aString isString ifFalse: [ ^ self error: 'Source code must be a String, not ' , aString printString ].
	source := aString.
	place := anArray.
	targetClass := aClass.
	lateNames := #()
]

{ #category : 'compiling' }
CompilationUnit >> method [
	^ self methodIfUnknown: [ :name :isAssigned :offset | self checkMayBeLate: name at: offset ]
]

{ #category : 'compiling' }
CompilationUnit >> recompiledMethod [
	"A method that was right must stay installable when a variable goes. It fails if it gets to use it."
	^ self methodIfUnknown: [ :name :isAssigned :offset | ]
]

{ #category : 'compiling' }
CompilationUnit >> doItIn: aCompiler [
	workspace := aCompiler.
	^ self methodIfUnknown: [ :name :isAssigned :offset |
		(isAssigned and: [ name first isUppercase not ])
			ifTrue: [ workspace variableAt: name put: nil ]
			ifFalse: [ self checkMayBeLate: name at: offset ] ]
]

{ #category : 'private' }
CompilationUnit >> methodIfUnknown: aBlock [
	"The names that still have no binding after aBlock are late, which takes other bytecodes."
	| answer |
	answer := self compile.
	(answer at: 5) do: [ :free |
		| name |
		name := (free at: 1) asSymbol.
		(self bindingOf: name) ifNil: [
			aBlock value: name value: (free at: 2) value: (free at: 3).
			(self bindingOf: name) ifNil: [ lateNames := lateNames copyWith: (free at: 1) ] ] ].
	^ self methodFrom: (lateNames isEmpty ifTrue: [ answer ] ifFalse: [ self compile ])
]

{ #category : 'private' }
CompilationUnit >> checkMayBeLate: name at: offset [
	name first isUppercase ifTrue: [ ^ self ].
	CompileError signalFrom: (self primitiveError: name , ' is not declared' in: source at: place offset: offset)
]

{ #category : 'private' }
CompilationUnit >> bindingOf: aSymbol [
	^ (workspace ifNotNil: [ workspace bindingOf: aSymbol ]) ifNil: [ targetClass bindingOf: aSymbol ]
]

{ #category : 'private' }
CompilationUnit >> compile [
	"Answer { 'method'. code. selector. pragmas. free names }."
	^ CompileError check: (self
		primitiveCompile: source
		at: place
		isDoIt: workspace notNil
		instanceVariables: targetClass allInstVarNames asArray
		mayBeContext: ((targetClass includesBehavior: Context) or: [ Context inheritsFrom: targetClass ])
		lateNames: lateNames)
]

{ #category : 'private' }
CompilationUnit >> methodFrom: answer [
	| method selector last |
	method := self code: (answer at: 2) class: CompiledMethod.
	selector := (answer at: 3) asSymbol.
	last := method numLiterals.
	method literalAt: last - 2 put: (SourceFile named: place first source: source).
	method literalAt: last - 1 put: ((answer at: 4) isEmpty
		ifTrue: [ selector ]
		ifFalse: [ self stateOf: method selector: selector pragmas: (answer at: 4) ]).
	method literalAt: last put: targetClass binding.
	^ method
]

{ #category : 'private' }
CompilationUnit >> stateOf: method selector: selector pragmas: descriptions [
	| state |
	state := (AdditionalMethodState new: descriptions size) method: method; selector: selector; yourself.
	descriptions withIndexDo: [ :each :index |
		| pragma |
		pragma := Pragma keyword: each first asSymbol arguments: (self literal: each last in: method).
		state basicAt: index put: (pragma method: method; yourself) ].
	^ state
]

{ #category : 'private' }
CompilationUnit >> code: description class: codeClass [
	"description is { header. bytes. literals }. The sign of a header selects the Sista bytecodes."
	| bytes code offset |
	bytes := description at: 2.
	code := codeClass newMethod: bytes size header: SmallInteger minVal + (description at: 1).
	offset := code initialPC - 1.
	1 to: bytes size do: [ :index | code at: offset + index put: (bytes at: index) ].
	(description at: 3) withIndexDo: [ :each :index | code literalAt: index put: (self literal: each in: code) ].
	^ code
]

{ #category : 'private' }
CompilationUnit >> literal: description in: code [
	"Numbers, strings, bytes and constants stand for themselves. Anything else is { kind. parts... }."
	| kind part |
	description class == Array ifFalse: [ ^ description ].
	kind := description at: 1.
	kind = 'methodClass' ifTrue: [ ^ targetClass binding ].
	part := description at: 2.
	kind = 'symbol' ifTrue: [ ^ part asSymbol ].
	kind = 'binding' ifTrue: [ ^ self bindingOf: part asSymbol ].
	kind = 'lateBinding' ifTrue: [ ^ LateBinding name: part asSymbol in: targetClass ].
	kind = 'array' ifTrue: [ ^ part collect: [ :each | self literal: each in: code ] ].
	kind = 'character' ifTrue: [ ^ Character value: part ].
	kind = 'fraction' ifTrue: [ ^ part / (description at: 3) ].
	kind = 'scaled' ifTrue: [ ^ part / (description at: 3) asScaledDecimal: (description at: 4) ].
	^ self block: part in: code
]

{ #category : 'private' }
CompilationUnit >> block: description in: outerCode [
	| block |
	block := self code: description class: CompiledBlock.
	block literalAt: block numLiterals put: outerCode.
	^ block
]

{ #category : 'primitives' }
CompilationUnit >> primitiveCompile: aString at: anArray isDoIt: isDoIt instanceVariables: names mayBeContext: mayBeContext lateNames: late [
	<primitive: 'primitiveCompile' module: 'CompilerPlugin'>
	^ CompileError pluginFailed
]

{ #category : 'primitives' }
CompilationUnit >> primitiveError: reason in: aString at: anArray offset: offset [
	<primitive: 'primitiveErrorAt' module: 'CompilerPlugin'>
	^ CompileError pluginFailed
]
