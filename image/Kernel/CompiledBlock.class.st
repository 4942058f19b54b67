"
The code of a block. My last literal is the method or block in which I was written.
"
Class {
	#name : #CompiledBlock,
	#superclass : #CompiledCode,
	#type : #compiledMethod,
	#category : #Kernel
}

{ #category : #accessing }
CompiledBlock >> outerCode [
	^ self literalAt: self numLiterals
]

{ #category : #accessing }
CompiledBlock >> method [
	^ self outerCode method
]

{ #category : #accessing }
CompiledBlock >> methodClass [
	^ self method methodClass
]

{ #category : #accessing }
CompiledBlock >> selector [
	^ self method selector
]

{ #category : #accessing }
CompiledBlock >> ownerLiteralCount [
	^ 1
]

{ #category : #testing }
CompiledBlock >> isCompiledBlock [
	^ true
]

{ #category : #printing }
CompiledBlock >> printOn: aStream [
	aStream nextPutAll: '[] in '; print: self method
]
