"
Executable code: a header, the literals, then Sista V1 bytecodes. The header is a SmallInteger with
the number of literals in bits 0-14, a flag for a primitive in bit 16, one for a large frame in bit
17, the number of temporaries in bits 18-23 and the number of arguments in bits 24-27.
"
Class {
	#name : #CompiledCode,
	#superclass : #ByteArray,
	#type : #compiledMethod,
	#category : #Kernel
}

{ #category : #'instance creation' }
CompiledCode class >> newMethod: byteCount header: header [
	<primitive: 79 error: code>
	^ self primitiveFailed: code
]

{ #category : #'instance creation' }
CompiledCode class >> new [
	^ self shouldNotImplement
]

{ #category : #'instance creation' }
CompiledCode class >> new: size [
	^ self shouldNotImplement
]

{ #category : #header }
CompiledCode >> header [
	^ self objectAt: 1
]

{ #category : #header }
CompiledCode >> numLiterals [
	^ self header bitAnd: 16r7FFF
]

{ #category : #header }
CompiledCode >> numArgs [
	^ (self header bitShift: -24) bitAnd: 15
]

{ #category : #header }
CompiledCode >> numTemps [
	"Arguments and copied values count too."
	^ (self header bitShift: -18) bitAnd: 63
]

{ #category : #header }
CompiledCode >> frameSize [
	^ (self header bitAnd: 16r20000) = 0 ifTrue: [ 16 ] ifFalse: [ 56 ]
]

{ #category : #header }
CompiledCode >> initialPC [
	^ (self numLiterals + 1) * Smalltalk wordSize + 1
]

{ #category : #header }
CompiledCode >> hasPrimitive [
	^ (self header bitAnd: 16r10000) ~= 0
]

{ #category : #header }
CompiledCode >> primitive [
	self hasPrimitive ifFalse: [ ^ 0 ].
	^ (self at: self initialPC + 1) + ((self at: self initialPC + 2) * 256)
]

{ #category : #literals }
CompiledCode >> objectAt: index [
	<primitive: 68>
	^ self errorSubscriptBounds: index
]

{ #category : #literals }
CompiledCode >> objectAt: index put: anObject [
	<primitive: 69 error: code>
	^ self primitiveFailed: code
]

{ #category : #literals }
CompiledCode >> literalAt: index [
	^ self objectAt: index + 1
]

{ #category : #literals }
CompiledCode >> literalAt: index put: anObject [
	^ self objectAt: index + 1 put: anObject
]

{ #category : #literals }
CompiledCode >> literals [
	^ (1 to: self numLiterals) collect: [ :index | self literalAt: index ]
]

{ #category : #literals }
CompiledCode >> allLiterals [
	"The literals of my code and of its blocks, without those that say where it belongs."
	^ Array streamContents: [ :stream | self codeLiteralsDo: [ :code :index | stream nextPut: (code literalAt: index) ] ]
]

{ #category : #literals }
CompiledCode >> hasLiteral: anObject [
	^ self allLiterals anySatisfy: [ :each | each class == anObject class and: [ each = anObject ] ]
]

{ #category : #literals }
CompiledCode >> codeLiteralsDo: aBlock [
	1 to: self numLiterals - self ownerLiteralCount do: [ :index |
		| literal |
		literal := self literalAt: index.
		literal isCompiledBlock ifTrue: [ literal codeLiteralsDo: aBlock ] ifFalse: [ aBlock value: self value: index ] ]
]

{ #category : #literals }
CompiledCode >> ownerLiteralCount [
	^ self subclassResponsibility
]

{ #category : #accessing }
CompiledCode >> method [
	^ self subclassResponsibility
]

{ #category : #accessing }
CompiledCode >> species [
	^ ByteArray
]

{ #category : #accessing }
CompiledCode >> flushCache [
	"Make the VM forget what it derived from me."
	<primitive: 116>
	Object flushCache
]

{ #category : #comparing }
CompiledCode >> = anObject [
	^ self == anObject
]

{ #category : #comparing }
CompiledCode >> hash [
	^ self scaledIdentityHash
]

{ #category : #testing }
CompiledCode >> isCompiledCode [
	^ true
]

{ #category : #testing }
CompiledCode >> isLiteral [
	^ false
]
