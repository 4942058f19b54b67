Extension { #name : 'Behavior' }

{ #category : '*Compiler' }
Behavior >> compile: source [
	"Add a method, and answer its selector."
	^ self compile: source classified: nil
]

{ #category : '*Compiler' }
Behavior >> compile: source classified: protocol [
	^ self compile: source classified: protocol at: #( '<source>' 1 1 )
]

{ #category : '*Compiler' }
Behavior >> compile: source classified: protocol at: place [
	| method |
	method := (CompilationUnit source: source at: place class: self) method.
	(protocol notNil and: [ self isKindOf: ClassDescription ])
		ifTrue: [ self addSelector: method selector withMethod: method classified: protocol asSymbol ]
		ifFalse: [ self addSelector: method selector withMethod: method ].
	^ method selector
]

{ #category : '*Compiler' }
Behavior >> sourceCodeAt: selector [
	^ (self compiledMethodAt: selector) sourceCode
]
