"
What the virtual machine needs of a class: a superclass, a method dictionary and the format of the
instances. The format is (kind bitShift: 16) + the number of named slots, where the kind is 0 or 1
fixed, 2 or 3 indexable, 4 weak, 5 ephemeron, 7 immediate, 9 double words, 10 words, 12 double
bytes, 16 bytes and 24 compiled code.
"
Class {
	#name : #Behavior,
	#superclass : #Object,
	#instVars : [
		'superclass',
		'methodDict',
		'format'
	],
	#category : #Kernel
}

{ #category : #initialization }
Behavior >> initialize [
	"A class that inherits this through its metaclass is complete already, and must stay as it is."
	methodDict ifNil: [ self superclass: Object methodDictionary: MethodDictionary new format: Object format ]
]

{ #category : #initialization }
Behavior >> superclass: aClass methodDictionary: aMethodDictionary format: anInteger [
	| isNew |
	isNew := format isNil.
	superclass := aClass.
	methodDict := aMethodDictionary.
	format := anInteger.
	isNew ifFalse: [ self flushCache ]
]

{ #category : #'instance creation' }
Behavior >> basicNew [
	<primitive: 70 error: code>
	self isVariable ifTrue: [ ^ self basicNew: 0 ].
	self isImmediateClass ifTrue: [ ^ self error: self name , ' cannot be instantiated' ].
	^ self retryAllocating: 0
]

{ #category : #'instance creation' }
Behavior >> basicNew: size [
	<primitive: 71 error: code>
	self isVariable ifFalse: [
		^ size = 0 ifTrue: [ self basicNew ] ifFalse: [ self errorNotIndexableClass ] ].
	(size isInteger and: [ size >= 0 ]) ifFalse: [ ^ self error: 'A size must be an integer that is not negative' ].
	code == #'bad receiver' ifTrue: [ ^ self primitiveFailed: code ].
	^ self retryAllocating: size
]

{ #category : #'instance creation' }
Behavior >> new [
	^ self basicNew initialize
]

{ #category : #'instance creation' }
Behavior >> new: size [
	^ (self basicNew: size) initialize
]

{ #category : #'instance creation' }
Behavior >> adoptInstance: anObject [
	"Make anObject, which must have the shape of my instances, one of them."
	<primitive: 160 error: code>
	^ self primitiveFailed: code
]

{ #category : #accessing }
Behavior >> superclass [
	^ superclass
]

{ #category : #accessing }
Behavior >> format [
	^ format
]

{ #category : #accessing }
Behavior >> methodDictionary [
	^ methodDict
]

{ #category : #accessing }
Behavior >> methodDict [
	^ methodDict
]

{ #category : #accessing }
Behavior >> name [
	^ 'Anonymous' , (superclass ifNil: [ 'Class' ] ifNotNil: [ superclass name ])
]

{ #category : #accessing }
Behavior >> superclass: aClass [
	self superclass: aClass methodDictionary: methodDict format: format
]

{ #category : #accessing }
Behavior >> identityHash [
	"The hash of a class is its index in the class table."
	<primitive: 175>
	^ self primitiveFailed
]

{ #category : #accessing }
Behavior >> environment [
	^ Smalltalk globals
]

{ #category : #format }
Behavior >> instSize [
	^ format bitAnd: 16rFFFF
]

{ #category : #format }
Behavior >> instSpec [
	^ (format bitShift: -16) bitAnd: 31
]

{ #category : #format }
Behavior >> isBits [
	^ self instSpec >= 7
]

{ #category : #format }
Behavior >> isBytes [
	^ self instSpec >= 16
]

{ #category : #format }
Behavior >> isWords [
	^ self instSpec = 10
]

{ #category : #format }
Behavior >> isPointers [
	^ self isBits not
]

{ #category : #format }
Behavior >> isFixed [
	^ self isVariable not
]

{ #category : #format }
Behavior >> isVariable [
	^ self instSpec >= 9 or: [ self instSpec between: 2 and: 4 ]
]

{ #category : #format }
Behavior >> isWeak [
	^ self instSpec = 4
]

{ #category : #format }
Behavior >> isEphemeronClass [
	^ self instSpec = 5
]

{ #category : #format }
Behavior >> isImmediateClass [
	^ self instSpec = 7
]

{ #category : #format }
Behavior >> typeOfClass [
	"The kind of my instances, as Tonel names it."
	^ ClassBuilder typeOfInstSpec: self instSpec
]

{ #category : #testing }
Behavior >> isBehavior [
	^ true
]

{ #category : #testing }
Behavior >> isMeta [
	^ false
]

{ #category : #hierarchy }
Behavior >> subclasses [
	^ #()
]

{ #category : #hierarchy }
Behavior >> allSubclasses [
	^ self withAllSubclasses allButFirst
]

{ #category : #hierarchy }
Behavior >> allSubclassesDo: aBlock [
	self allSubclasses do: aBlock
]

{ #category : #hierarchy }
Behavior >> withAllSubclasses [
	"Each class comes before its own subclasses."
	| all |
	all := OrderedCollection with: self.
	self subclasses do: [ :each | all addAll: each withAllSubclasses ].
	^ all
]

{ #category : #hierarchy }
Behavior >> withAllSubclassesDo: aBlock [
	self withAllSubclasses do: aBlock
]

{ #category : #hierarchy }
Behavior >> allSuperclasses [
	^ superclass ifNil: [ OrderedCollection new ] ifNotNil: [ superclass withAllSuperclasses ]
]

{ #category : #hierarchy }
Behavior >> allSuperclassesDo: aBlock [
	self allSuperclasses do: aBlock
]

{ #category : #hierarchy }
Behavior >> withAllSuperclasses [
	^ self allSuperclasses addFirst: self; yourself
]

{ #category : #hierarchy }
Behavior >> includesBehavior: aClass [
	| each |
	each := self.
	[ each == aClass ] whileFalse: [ (each := each superclass) ifNil: [ ^ false ] ].
	^ true
]

{ #category : #hierarchy }
Behavior >> inheritsFrom: aClass [
	^ self ~~ aClass and: [ self includesBehavior: aClass ]
]

{ #category : #instances }
Behavior >> allInstances [
	<primitive: 177 error: code>
	^ self primitiveFailed: code
]

{ #category : #instances }
Behavior >> allInstancesDo: aBlock [
	self allInstances do: aBlock
]

{ #category : #instances }
Behavior >> allSubInstances [
	^ self withAllSubclasses inject: #() into: [ :all :each | all , each allInstances ]
]

{ #category : #instances }
Behavior >> instanceCount [
	^ self allInstances size
]

{ #category : #instances }
Behavior >> someInstance [
	<primitive: 77>
	^ nil
]

{ #category : #variables }
Behavior >> instVarNames [
	^ #()
]

{ #category : #variables }
Behavior >> allInstVarNames [
	^ superclass ifNil: [ self instVarNames ] ifNotNil: [ superclass allInstVarNames , self instVarNames ]
]

{ #category : #variables }
Behavior >> instVarIndexFor: aString [
	^ self instVarIndexFor: aString ifAbsent: [ self error: self name , ' has no instance variable named ' , aString ]
]

{ #category : #variables }
Behavior >> instVarIndexFor: aString ifAbsent: aBlock [
	^ self allInstVarNames indexOf: aString asSymbol ifAbsent: aBlock
]

{ #category : #variables }
Behavior >> bindingOf: aSymbol [
	"The Association of the class, pool or global variable that my methods know by this name, or nil."
	^ (self innerBindingOf: aSymbol) ifNil: [ self environment bindingOf: aSymbol ]
]

{ #category : #variables }
Behavior >> innerBindingOf: aSymbol [
	^ superclass ifNotNil: [ superclass innerBindingOf: aSymbol ]
]

{ #category : #variables }
Behavior >> binding [
	^ nil -> self
]

{ #category : #methods }
Behavior >> >> aSelector [
	^ self compiledMethodAt: aSelector
]

{ #category : #methods }
Behavior >> compiledMethodAt: aSelector [
	^ methodDict at: aSelector
]

{ #category : #methods }
Behavior >> compiledMethodAt: aSelector ifAbsent: aBlock [
	^ methodDict at: aSelector ifAbsent: aBlock
]

{ #category : #methods }
Behavior >> includesSelector: aSelector [
	^ methodDict includesKey: aSelector
]

{ #category : #methods }
Behavior >> canUnderstand: aSelector [
	^ (self whichClassIncludesSelector: aSelector) notNil
]

{ #category : #methods }
Behavior >> lookupSelector: aSelector [
	^ (self whichClassIncludesSelector: aSelector) ifNotNil: [ :class | class >> aSelector ]
]

{ #category : #methods }
Behavior >> whichClassIncludesSelector: aSelector [
	(self includesSelector: aSelector) ifTrue: [ ^ self ].
	^ superclass ifNotNil: [ superclass whichClassIncludesSelector: aSelector ]
]

{ #category : #methods }
Behavior >> selectors [
	^ methodDict keys
]

{ #category : #methods }
Behavior >> selectorsDo: aBlock [
	self selectors do: aBlock
]

{ #category : #methods }
Behavior >> selectorsAndMethodsDo: aBlock [
	methodDict keysAndValuesDo: aBlock
]

{ #category : #methods }
Behavior >> allSelectors [
	^ self withAllSuperclasses inject: IdentitySet new into: [ :all :each | all addAll: each selectors; yourself ]
]

{ #category : #methods }
Behavior >> methods [
	^ methodDict values
]

{ #category : #methods }
Behavior >> methodsDo: aBlock [
	self methods do: aBlock
]

{ #category : #methods }
Behavior >> addSelector: aSelector withMethod: aMethod [
	"aMethod may be any object that understands run:with:in:."
	| replaced |
	replaced := self lookupSelector: aSelector.
	methodDict at: aSelector put: aMethod.
	self flushSelector: aSelector replacing: replaced
]

{ #category : #methods }
Behavior >> removeSelector: aSelector [
	(methodDict removeKey: aSelector ifAbsent: [ nil ])
		ifNotNil: [ :removed | self flushSelector: aSelector replacing: removed ]
]

{ #category : #methods }
Behavior >> flushCache [
	"Make the VM forget every lookup."
	<primitive: 89>
	^ self primitiveFailed
]

{ #category : #copying }
Behavior >> postCopy [
	methodDict := methodDict copy
]

{ #category : #printing }
Behavior >> printOn: aStream [
	aStream nextPutAll: self name
]

{ #category : #printing }
Behavior >> storeOn: aStream [
	self printOn: aStream
]

{ #category : #private }
Behavior >> errorNotIndexableClass [
	^ self error: 'Instances of ' , self name , ' are not indexable'
]

{ #category : #private }
Behavior >> flushSelector: aSelector replacing: aMethod [
	(aMethod class includesBehavior: CompiledMethod) ifTrue: [ aMethod flushCache ].
	aSelector flushCache
]

{ #category : #private }
Behavior >> retryAllocating: size [
	"The allocation primitives fail rather than collect garbage or grow the heap."
	Smalltalk garbageCollect.
	(self tryAllocating: size) ifNotNil: [ :instance | ^ instance ].
	Smalltalk growMemoryByAtLeast: (self byteSizeOfInstanceOfSize: size).
	^ (self tryAllocating: size) ifNil: [ OutOfMemory signal ]
]

{ #category : #private }
Behavior >> byteSizeOfInstanceOfSize: size [
	<primitive: 181>
	^ (self instSize + size + 2) * 8
]

{ #category : #private }
Behavior >> tryAllocating: size [
	<primitive: 71>
	^ size = 0 ifTrue: [ self tryAllocating ]
]

{ #category : #private }
Behavior >> tryAllocating [
	<primitive: 70>
	^ nil
]
