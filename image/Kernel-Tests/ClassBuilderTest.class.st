"
Defining, redefining, reshaping, renaming and removing classes while the image runs.
"
Class {
	#name : #ClassBuilderTest,
	#superclass : #TestCase,
	#category : #'Kernel-Tests'
}

{ #category : #running }
ClassBuilderTest >> tearDown [
	#(ScratchOne ScratchTwo ScratchThree) do: [ :name |
		(Smalltalk classNamed: name) ifNotNil: [ :class | class removeFromSystem ] ]
]

{ #category : #tests }
ClassBuilderTest >> testDefine [
	| class |
	class := Object subclass: #ScratchOne instanceVariableNames: 'a b' classVariableNames: 'Count' package: 'Scratch'.
	self assert: (Smalltalk at: #ScratchOne) identicalTo: class.
	self assert: { class instVarNames. class classVarNames. class category. class class superclass } equals: { #(a b). #(Count). #Scratch. Object class }.
	self assert: (Object subclasses includes: class).
	self assert: class new printString equals: 'a ScratchOne'
]

{ #category : #tests }
ClassBuilderTest >> testFluidDefinition [
	self assert: ((Object << #ScratchOne) slots: #(left right); package: 'Scratch'; install) instSize equals: 2
]

{ #category : #tests }
ClassBuilderTest >> testEveryIndexableType [
	#(#(bytes 8) #(doubleBytes 16) #(words 32) #(doubleWords 64)) do: [ :each |
		| instance largest |
		instance := ((Object << #ScratchOne) type: each first; install) new: 3.
		largest := (1 bitShift: each second) - 1.
		instance at: 3 put: largest.
		self assert: { instance size. instance at: 2. instance at: 3 } equals: { 3. 0. largest }.
		self should: [ instance at: 1 put: largest + 1 ] raise: Error.
		self tearDown ]
]

{ #category : #tests }
ClassBuilderTest >> testSubclassInheritsType [
	self assert: (WeakArray subclass: #ScratchOne) isWeak
]

{ #category : #tests }
ClassBuilderTest >> testReshapeKeepsValuesIdentityAndHash [
	| class instance set |
	class := Object subclass: #ScratchOne instanceVariableNames: 'a b'.
	instance := class new instVarAt: 1 put: 1; instVarAt: 2 put: 2; beReadOnlyObject.
	set := IdentitySet with: instance.
	self assert: (Object subclass: #ScratchOne instanceVariableNames: 'c d b') identicalTo: class.
	self assert: (self slotsOf: instance) equals: #(nil nil 2).
	self assert: (set includes: instance).
	self assert: instance isReadOnlyObject
]

{ #category : #tests }
ClassBuilderTest >> testReshapeReachesSubclassesAndKeepsElements [
	| parent instance |
	parent := Object subclass: #ScratchOne instanceVariableNames: 'a'.
	instance := (parent variableSubclass: #ScratchTwo instanceVariableNames: 'b' classVariableNames: '' package: 'Scratch') new: 2.
	1 to: 4 do: [ :index | instance instVarAt: index put: index ].
	parent addInstVarName: 'added'.
	self assert: (self slotsOf: instance) equals: #(1 nil 2 3 4).
	parent removeInstVarName: 'a'.
	self assert: (self slotsOf: instance) equals: #(nil 2 3 4)
]

{ #category : #tests }
ClassBuilderTest >> testReshapeClassSide [
	| parent child instance |
	parent := Object subclass: #ScratchOne.
	child := parent subclass: #ScratchTwo.
	instance := child new.
	child class instanceVariableNames: 'own'.
	child instVarNamed: 'own' put: 7.
	parent class instanceVariableNames: 'inherited'.
	Smalltalk garbageCollect.
	self assert: instance class identicalTo: child.
	self assert: child new class identicalTo: (Smalltalk at: #ScratchTwo).
	self assert: { child instVarNamed: 'inherited'. child instVarNamed: 'own'. child superclass } equals: { nil. 7. parent }
]

{ #category : #tests }
ClassBuilderTest >> testChangeSuperclass [
	| instance |
	instance := (Object subclass: #ScratchOne instanceVariableNames: 'a') new instVarAt: 1 put: 5; yourself.
	LanguageChild subclass: #ScratchOne instanceVariableNames: 'a'.
	self assert: { instance name. instance instVarNamed: 'a'. instance class kind } equals: #(child 5 #(child parent)).
	self deny: (Object subclasses includes: instance class)
]

{ #category : #tests }
ClassBuilderTest >> testMethodsFollowTheirVariables [
	| class instance |
	self requireCompiler.
	class := Object subclass: #ScratchOne instanceVariableNames: 'a b'.
	class compile: 'b ^ [ b ] value'; compile: 'b: anObject b := anObject'.
	instance := class new b: 2; yourself.
	class instanceVariableNames: 'b c a'.
	self assert: instance b equals: 2
]

{ #category : #tests }
ClassBuilderTest >> testSlotsCannotMoveUnderARunningMethod [
	| class |
	self requireCompiler.
	class := Object subclass: #ScratchOne instanceVariableNames: 'a b'.
	class compile: 'during: aBlock aBlock value. b := 1'.
	self should: [ class new during: [ class removeInstVarName: 'a' ] ] raise: ClassDefinitionError
]

{ #category : #tests }
ClassBuilderTest >> testSlotsCannotMoveUnderAMethodWithoutSource [
	| class method |
	class := Object subclass: #ScratchOne instanceVariableNames: 'a b'.
	method := (PrimitiveSubject >> #second) copy.
	method literalAt: method numLiterals - 2 put: nil.
	class addSelector: #second withMethod: method.
	self should: [ class removeInstVarName: 'a' ] raise: ClassDefinitionError.
	class addInstVarName: 'c'.
	self assert: (class new instVarAt: 2 put: 5; second) equals: 5
]

{ #category : #tests }
ClassBuilderTest >> testClassVariablesSurviveRedefinition [
	| class |
	class := (Object subclass: #ScratchOne) addClassVarName: 'Kept'.
	class classVarNamed: 'Kept' put: 1; addClassVarName: 'Other'; addInstVarName: 'a'; removeClassVarName: 'Other'.
	self assert: { class classVarNames. class classVarNamed: 'Kept' } equals: #(#(Kept) 1)
]

{ #category : #tests }
ClassBuilderTest >> testPools [
	| pool class |
	pool := (SharedPool subclass: #ScratchOne) addClassVarName: 'Limit'.
	pool classVarNamed: 'Limit' put: 9.
	class := (Object << #ScratchTwo) sharedPools: 'ScratchOne'; install.
	self assert: (class bindingOf: #Limit) value equals: 9
]

{ #category : #tests }
ClassBuilderTest >> testDefinitionRebuildsTheClass [
	| definition |
	self requireCompiler.
	definition := (Object weakSubclass: #ScratchOne instanceVariableNames: 'a b' classVariableNames: 'C' package: 'Scratch') definition.
	self tearDown.
	self assert: (Compiler evaluate: definition) definition equals: definition
]

{ #category : #tests }
ClassBuilderTest >> testRenameAndRemove [
	| class |
	class := Object subclass: #ScratchOne.
	class subclass: #ScratchThree.
	class rename: 'ScratchTwo'.
	self assert: { class name. Smalltalk classNamed: 'ScratchOne'. Smalltalk at: #ScratchTwo } equals: { #ScratchTwo. nil. class }.
	class removeFromSystem.
	self deny: (Smalltalk hasClassNamed: 'ScratchThree').
	self deny: (Object subclasses includes: class)
]

{ #category : #tests }
ClassBuilderTest >> testBadDefinitionsAreRefused [
	{ [ Object subclass: #lowercase ].
	[ Object subclass: #'Two Words' ].
	[ Object subclass: #Transcript ].
	[ Object subclass: #ScratchOne instanceVariableNames: 'a a' ].
	[ Object subclass: #ScratchOne instanceVariableNames: 'self' ].
	[ Point subclass: #ScratchOne instanceVariableNames: 'x' ].
	[ ByteArray subclass: #ScratchOne instanceVariableNames: 'a' ].
	[ (Array << #ScratchOne) type: #bytes; install ].
	[ (Object << #ScratchOne) type: #unheardOf; install ].
	[ (Object << #ScratchOne) sharedPools: 'NoSuchPool'; install ].
	[ SmallInteger subclass: #ScratchOne ].
	[ Object addInstVarName: 'extra' ] } do: [ :each | self should: each raise: ClassDefinitionError ].
	self deny: (Smalltalk includesKey: #ScratchOne)
]

{ #category : #tests }
ClassBuilderTest >> testRefusedRedefinitionChangesNothing [
	| parent child |
	parent := Object subclass: #ScratchOne instanceVariableNames: 'a'.
	child := parent subclass: #ScratchTwo instanceVariableNames: 'b'.
	self should: [ parent addInstVarName: 'b' ] raise: ClassDefinitionError.
	self should: [ child subclass: #ScratchOne ] raise: ClassDefinitionError.
	self assert: { child allInstVarNames. parent superclass } equals: { #(a b). Object }
]

{ #category : #private }
ClassBuilderTest >> slotsOf: anObject [
	^ (1 to: anObject class instSize + anObject basicSize) collect: [ :index | anObject instVarAt: index ]
]
