"
The code of a method. My last literal is a binding whose value is my class. The one before it is my
selector, or an AdditionalMethodState if I have pragmas, and the one before that is my SourceFile.
"
Class {
	#name : #CompiledMethod,
	#superclass : #CompiledCode,
	#type : #compiledMethod,
	#category : #Kernel
}

{ #category : #accessing }
CompiledMethod >> method [
	^ self
]

{ #category : #accessing }
CompiledMethod >> methodClass [
	^ (self literalAt: self numLiterals) value
]

{ #category : #accessing }
CompiledMethod >> selector [
	| state |
	state := self literalAt: self numLiterals - 1.
	^ state class == AdditionalMethodState ifTrue: [ state selector ] ifFalse: [ state ]
]

{ #category : #accessing }
CompiledMethod >> protocol [
	^ self methodClass protocolOfSelector: self selector
]

{ #category : #accessing }
CompiledMethod >> ownerLiteralCount [
	^ 3
]

{ #category : #pragmas }
CompiledMethod >> pragmas [
	| state |
	state := self literalAt: self numLiterals - 1.
	^ state class == AdditionalMethodState ifTrue: [ state pragmas ] ifFalse: [ #() ]
]

{ #category : #pragmas }
CompiledMethod >> pragmaAt: aKeyword [
	^ self pragmas detect: [ :each | each keyword == aKeyword ] ifNone: [ nil ]
]

{ #category : #pragmas }
CompiledMethod >> hasPragmaNamed: aKeyword [
	^ (self pragmaAt: aKeyword) notNil
]

{ #category : #evaluating }
CompiledMethod >> valueWithReceiver: anObject arguments: arguments [
	arguments size = self numArgs ifFalse: [ ^ ArgumentsCountMismatch signalExpected: self numArgs given: arguments size ].
	^ anObject withArgs: arguments asArray executeMethod: self
]

{ #category : #variables }
CompiledMethod >> rebindVariables [
	"Refer to the shared variables that my class now sees under the names that I use."
	self codeLiteralsDo: [ :code :index |
		| old |
		old := code literalAt: index.
		(old class == Association and: [ old key isSymbol ]) ifTrue: [
			(self methodClass bindingOf: old key) ifNotNil: [ :new |
				new == old ifFalse: [ code literalAt: index put: new; flushCache. Smalltalk voidCodeCaches ] ] ] ]
]

{ #category : #testing }
CompiledMethod >> isCompiledMethod [
	^ true
]

{ #category : #testing }
CompiledMethod >> isInstalled [
	^ (self methodClass compiledMethodAt: self selector ifAbsent: [ nil ]) == self
]

{ #category : #printing }
CompiledMethod >> printOn: aStream [
	aStream print: self methodClass; nextPutAll: '>>'; print: self selector
]
