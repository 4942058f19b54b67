"
Reflection on classes, method dictionaries, methods and pragmas.
"
Class {
	#name : #BehaviorTest,
	#superclass : #TestCase,
	#category : #'Kernel-Tests'
}

{ #category : #tests }
BehaviorTest >> testMetaclassLoop [
	self assert: Object class class equals: Metaclass.
	self assert: Metaclass class class equals: Metaclass.
	self assert: Object class superclass equals: ProtoObject class.
	self assert: ProtoObject class superclass equals: Class.
	self assert: Object class instanceSide equals: Object
]

{ #category : #tests }
BehaviorTest >> testHierarchy [
	self assert: LanguageChild allSuperclasses asArray equals: { LanguageParent. Object. ProtoObject }.
	self assert: LanguageParent allSubclasses asArray equals: { LanguageChild. LanguageGrandchild }.
	self assert: (LanguageChild inheritsFrom: Object).
	self deny: (Object inheritsFrom: Object).
	self assert: (LanguageChild whichClassIncludesSelector: #describe) equals: LanguageParent
]

{ #category : #tests }
BehaviorTest >> testFormats [
	self
		assert: ({ Object. Point. Array. WeakArray. Ephemeron. SmallInteger. WordArray. ByteArray. CompiledMethod } collect: [ :each | each typeOfClass ])
		equals: #(normal normal variable weak ephemeron immediate words bytes compiledMethod).
	self assert: Semaphore allInstVarNames equals: #(firstLink lastLink excessSignals)
]

{ #category : #tests }
BehaviorTest >> testInitializeLeavesAClassAlone [
	LanguageChild initialize.
	self assert: LanguageChild superclass equals: LanguageParent
]

{ #category : #tests }
BehaviorTest >> testBindings [
	self assert: (LanguageGrandchild bindingOf: #Shared) identicalTo: (LanguageChild class bindingOf: #Shared).
	self assert: (Object bindingOf: #Shared) equals: nil.
	self assert: (Object bindingOf: #Point) value equals: Point
]

{ #category : #tests }
BehaviorTest >> testEveryClassIsCommentedAndEveryMethodKnowsItsPlace [
	Smalltalk allClassesDo: [ :class |
		self deny: class comment isEmpty description: class name.
		{ class. class class } do: [ :side |
			side selectorsAndMethodsDo: [ :selector :method |
				self assert: (method methodClass == side and: [ method selector == selector and: [ method isInstalled ] ]) ] ] ]
]

{ #category : #tests }
BehaviorTest >> testProtocols [
	| class |
	self assert: (LanguageParent >> #name) protocol equals: #accessing.
	class := Object newAnonymousSubclass.
	class addSelector: #name withMethod: LanguageParent >> #name classified: 'one'.
	class classify: #name under: 'two'.
	self assert: { class protocols. class selectorsInProtocol: #two } equals: #(#(two) #(name)).
	class removeSelector: #name.
	self assertEmpty: class protocols
]

{ #category : #tests }
BehaviorTest >> testMethodDictionaryGrowsAndShrinks [
	| table selectors |
	table := MethodDictionary new.
	selectors := Object selectors.
	selectors do: [ :each | table at: each put: Object >> each ].
	self assertCollection: table keys hasSameElements: selectors.
	(selectors allButFirst: 5) do: [ :each | table removeKey: each ].
	self assert: table size equals: 5.
	(selectors first: 5) do: [ :each | self assert: (table at: each) identicalTo: Object >> each ].
	self should: [ table at: selectors last ] raise: KeyNotFound
]

{ #category : #tests }
BehaviorTest >> testMethodHeader [
	| method |
	method := Object >> #at:put:.
	self assert: { method numArgs. method numTemps. method primitive. method frameSize } equals: #(2 2 61 16).
	self assert: method printString equals: 'Object>>#at:put:'.
	self assert: (Smalltalk allImplementorsOf: #superCascade) equals: { LanguageChild >> #superCascade }
]

{ #category : #tests }
BehaviorTest >> testLiteralsIncludeThoseOfBlocks [
	self assert: ((BehaviorTest >> #annotated) hasLiteral: 'inside').
	self deny: ((BehaviorTest >> #annotated) hasLiteral: #annotated)
]

{ #category : #tests }
BehaviorTest >> testRunningAMethod [
	self assert: ((LanguageParent >> #name) valueWithReceiver: LanguageChild new arguments: #()) equals: #parent.
	self should: [ (LanguageParent >> #name) valueWithReceiver: nil arguments: #(1) ] raise: ArgumentsCountMismatch
]

{ #category : #tests }
BehaviorTest >> testPragmas [
	| pragma |
	pragma := (Pragma allNamed: #sample:tags: in: BehaviorTest) first.
	self assert: pragma arguments equals: #(2 #(a 'b')).
	self assert: pragma method identicalTo: BehaviorTest >> #annotated.
	self assert: (pragma method pragmaAt: #marker) printString equals: '<marker>'.
	self assert: (Pragma allNamed: #sample:tags:) equals: { pragma }.
	self assertEmpty: thisContext method pragmas
]

{ #category : #private }
BehaviorTest >> annotated [
	<sample: 2 tags: #(a 'b')>
	<marker>
	^ [ 'inside' ]
]
