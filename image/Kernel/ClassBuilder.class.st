"
I define a class, or change the one that has that name. Everything is checked before anything
changes. A redefined class keeps its identity, methods and class variable values; ClassReshaper
carries its instances over. Class instance variables, the category and the comment stay as they
are unless given. Lists of names are arrays, or strings with blanks between the names.
"
Class {
	#name : #ClassBuilder,
	#superclass : #Object,
	#instVars : [
		'name',
		'superclass',
		'type',
		'instVarNames',
		'classVarNames',
		'classInstVarNames',
		'pools',
		'category',
		'comment'
	],
	#category : #Kernel
}

{ #category : #'instance creation' }
ClassBuilder class >> on: aClass [
	"A builder that starts from the present definition of aClass."
	aClass binding key ifNil: [ ^ ClassDefinitionError signal: aClass name , ' is not installed' ].
	^ self new
		name: aClass name;
		superclass: aClass superclass;
		type: aClass typeOfClass;
		instanceVariableNames: aClass instVarNames;
		classVariableNames: aClass classVarNames;
		poolDictionaries: aClass sharedPools;
		yourself
]

{ #category : #types }
ClassBuilder class >> types [
	"Each type with its kind in a class format, and the keyword that defines such a class."
	^ #( #(normal 1 #subclass:) #(variable 3 #variableSubclass:) #(weak 4 #weakSubclass:)
	#(ephemeron 5 #ephemeronSubclass:) #(immediate 7 #immediateSubclass:)
	#(doubleWords 9 #variableDoubleWordSubclass:) #(words 10 #variableWordSubclass:)
	#(doubleBytes 12 #variableDoubleByteSubclass:) #(bytes 16 #variableByteSubclass:)
	#(compiledMethod 24 #variableByteSubclass:) )
]

{ #category : #types }
ClassBuilder class >> entryForType: aSymbol [
	^ self types
		detect: [ :each | each first == aSymbol ]
		ifNone: [ ClassDefinitionError signal: 'Unknown class type ' , aSymbol printString ]
]

{ #category : #types }
ClassBuilder class >> keywordForType: aSymbol [
	^ (self entryForType: aSymbol) third
]

{ #category : #types }
ClassBuilder class >> typeOfInstSpec: anInteger [
	^ (self types detect: [ :each | each second >= anInteger ]) first
]

{ #category : #types }
ClassBuilder class >> formatForType: aSymbol instSize: size [
	| kind |
	kind := (self entryForType: aSymbol) second.
	(size = 0 and: [ kind <= 3 ]) ifTrue: [ kind := kind - 1 ].
	^ (kind bitShift: 16) + size
]

{ #category : #names }
ClassBuilder class >> checkedClassName: aString [
	(self checkedName: aString) first isUppercase ifFalse: [
		ClassDefinitionError signal: 'A class name must start with a capital: ' , aString ].
	^ aString asSymbol
]

{ #category : #names }
ClassBuilder class >> checkedName: aString [
	(aString isString and: [ aString notEmpty and: [ aString first isDigit not and: [
		(aString allSatisfy: [ :each | each isAlphaNumeric or: [ each = $_ ] ]) and: [
			(#(#self #super #thisContext #nil #true #false) includes: aString asSymbol) not ] ] ] ])
		ifFalse: [ ClassDefinitionError signal: aString printString , ' cannot be used as a name' ].
	^ aString asSymbol
]

{ #category : #initialization }
ClassBuilder >> initialize [
	superclass := Object.
	instVarNames := classVarNames := pools := #()
]

{ #category : #accessing }
ClassBuilder >> name: aString [
	name := self class checkedClassName: aString
]

{ #category : #accessing }
ClassBuilder >> superclass: aClass [
	superclass := aClass
]

{ #category : #accessing }
ClassBuilder >> type: aSymbol [
	"A Tonel type, or nil for that of the superclass."
	type := aSymbol ifNotNil: [ aSymbol asSymbol ]
]

{ #category : #accessing }
ClassBuilder >> instanceVariableNames: names [
	instVarNames := self symbolsIn: names
]

{ #category : #accessing }
ClassBuilder >> classVariableNames: names [
	classVarNames := self symbolsIn: names
]

{ #category : #accessing }
ClassBuilder >> classInstanceVariableNames: names [
	classInstVarNames := self symbolsIn: names
]

{ #category : #accessing }
ClassBuilder >> poolDictionaries: names [
	pools := (self listFrom: names) collect: [ :each |
		| pool |
		pool := each isString ifTrue: [ Smalltalk at: each asSymbol ifAbsent: [ nil ] ] ifFalse: [ each ].
		pool isClass ifFalse: [ self refuse: each asString , ' is not a pool class' ].
		pool ]
]

{ #category : #accessing }
ClassBuilder >> category: aString [
	category := aString
]

{ #category : #accessing }
ClassBuilder >> comment: aString [
	comment := aString
]

{ #category : #accessing }
ClassBuilder >> slots: names [
	self instanceVariableNames: names
]

{ #category : #accessing }
ClassBuilder >> sharedVariables: names [
	self classVariableNames: names
]

{ #category : #accessing }
ClassBuilder >> sharedPools: names [
	self poolDictionaries: names
]

{ #category : #accessing }
ClassBuilder >> package: aString [
	self category: aString
]

{ #category : #building }
ClassBuilder >> build [
	"Answer the class."
	| class |
	name ifNil: [ self refuse: 'A class needs a name' ].
	class := Smalltalk at: name ifAbsent: [ nil ].
	(class isNil or: [ class isClass and: [ class name == name ] ]) ifFalse: [
		self refuse: name , ' is already the name of something else' ].
	class ifNil: [ class := self install: self buildAnonymous ] ifNotNil: [ self redefine: class ].
	category ifNotNil: [ class category: category ].
	comment ifNotNil: [ class comment: comment ].
	^ class
]

{ #category : #building }
ClassBuilder >> install [
	^ self build
]

{ #category : #building }
ClassBuilder >> buildAnonymous [
	| shape metaShape metaclass class |
	self checkSuperclass.
	shape := self shape.
	metaShape := self metaShapeKeeping: #().
	metaclass := Metaclass basicNew.
	metaShape applyTo: metaclass.
	class := metaclass basicNew.
	metaclass setSoleInstance: class.
	shape applyTo: class.
	class setName: name.
	self declareVariablesIn: class.
	^ class
]

{ #category : #private }
ClassBuilder >> install: aClass [
	superclass ifNotNil: [ superclass addSubclass: aClass ].
	^ Smalltalk at: name put: aClass
]

{ #category : #private }
ClassBuilder >> redefine: aClass [
	| previous |
	self checkSuperclass.
	(superclass notNil and: [ superclass includesBehavior: aClass ]) ifTrue: [
		self refuse: name , ' cannot inherit from itself' ].
	previous := aClass superclass.
	ClassReshaper new
		plan: aClass shape: self shape;
		plan: aClass class shape: (self metaShapeKeeping: aClass class instVarNames);
		commit.
	previous == superclass ifFalse: [
		previous ifNotNil: [ previous removeSubclass: aClass ].
		superclass ifNotNil: [ superclass addSubclass: aClass ] ].
	self declareVariablesIn: aClass.
	aClass withAllSubclasses do: [ :class |
		class methods , class class methods do: [ :each | each isCompiledMethod ifTrue: [ each rebindVariables ] ] ]
]

{ #category : #private }
ClassBuilder >> checkSuperclass [
	(superclass isNil or: [ superclass isClass ]) ifFalse: [ self refuse: superclass printString , ' is not a class' ]
]

{ #category : #private }
ClassBuilder >> shape [
	^ (ClassShape of: superclass) subshapeIn: superclass type: type names: instVarNames
]

{ #category : #private }
ClassBuilder >> metaShapeKeeping: presentNames [
	| parent |
	parent := superclass ifNil: [ Class ] ifNotNil: [ superclass class ].
	^ (ClassShape of: parent) subshapeIn: parent type: nil names: (classInstVarNames ifNil: [ presentNames ])
]

{ #category : #private }
ClassBuilder >> declareVariablesIn: aClass [
	aClass classVarNames do: [ :each | (classVarNames includes: each) ifFalse: [ aClass classPool removeKey: each ] ].
	classVarNames do: [ :each | aClass classPool at: each ifAbsentPut: [ nil ] ].
	aClass setSharedPools: pools
]

{ #category : #private }
ClassBuilder >> listFrom: names [
	^ (names isString ifTrue: [ names substrings ] ifFalse: [ names ifNil: [ #() ] ]) asArray
]

{ #category : #private }
ClassBuilder >> symbolsIn: names [
	^ (self listFrom: names) collect: [ :each | self class checkedName: each ]
]

{ #category : #private }
ClassBuilder >> refuse: aString [
	^ ClassDefinitionError signal: aString
]
