"
A named class, the only instance of its metaclass. I hold the class variables, which start as a
plain Array of bindings and become a Dictionary on first use. ClassBuilder defines and reshapes me.
"
Class {
	#name : #Class,
	#superclass : #ClassDescription,
	#instVars : [
		'subclasses',
		'name',
		'classPool',
		'sharedPools',
		'category',
		'comment'
	],
	#category : #Kernel
}

{ #category : #accessing }
Class >> name [
	^ name ifNil: [ super name ]
]

{ #category : #accessing }
Class >> category [
	^ category
]

{ #category : #accessing }
Class >> category: aString [
	category := aString asSymbol
]

{ #category : #accessing }
Class >> comment [
	^ comment ifNil: [ '' ]
]

{ #category : #accessing }
Class >> comment: aString [
	comment := aString
]

{ #category : #accessing }
Class >> instanceSide [
	^ self
]

{ #category : #accessing }
Class >> subclasses [
	^ subclasses ifNil: [ #() ] ifNotNil: [ subclasses asArray ]
]

{ #category : #accessing }
Class >> binding [
	(self environment bindingOf: self name asSymbol) ifNotNil: [ :global | global value == self ifTrue: [ ^ global ] ].
	^ super binding
]

{ #category : #testing }
Class >> isClass [
	^ true
]

{ #category : #variables }
Class >> classPool [
	"The bootstrap leaves an Array of bindings. Another process may be converting it at the same time."
	| old bindings |
	old := classPool.
	old isDictionary ifTrue: [ ^ old ].
	bindings := Dictionary new.
	old ifNotNil: [ old do: [ :each | bindings add: each ] ].
	classPool == old ifTrue: [ classPool := bindings ].
	^ classPool
]

{ #category : #variables }
Class >> classVarNames [
	^ self classPool keys asArray sort
]

{ #category : #variables }
Class >> allClassVarNames [
	^ (self withAllSuperclasses inject: #() into: [ :all :each | all , each classVarNames ]) sort
]

{ #category : #variables }
Class >> classVarNamed: aString [
	^ self classPool at: aString asSymbol
]

{ #category : #variables }
Class >> classVarNamed: aString put: anObject [
	(self classPool associationAt: aString asSymbol) value: anObject
]

{ #category : #variables }
Class >> sharedPools [
	^ sharedPools ifNil: [ #() ]
]

{ #category : #variables }
Class >> innerBindingOf: aSymbol [
	(self localBindingOf: aSymbol) ifNotNil: [ :binding | ^ binding ].
	self sharedPools do: [ :pool | (pool localBindingOf: aSymbol) ifNotNil: [ :binding | ^ binding ] ].
	^ super innerBindingOf: aSymbol
]

{ #category : #variables }
Class >> localBindingOf: aSymbol [
	^ classPool ifNotNil: [ self classPool associationAt: aSymbol ifAbsent: [ nil ] ]
]

{ #category : #variables }
Class >> instanceVariableNames: names [
	^ (ClassBuilder on: self) instanceVariableNames: names; build
]

{ #category : #variables }
Class >> addClassVarName: aString [
	^ (ClassBuilder on: self) classVariableNames: (self classVarNames copyWith: aString); build
]

{ #category : #variables }
Class >> addClassVarNamed: aString [
	^ self addClassVarName: aString
]

{ #category : #variables }
Class >> removeClassVarName: aString [
	^ (ClassBuilder on: self) classVariableNames: (self classVarNames copyWithout: aString asSymbol); build
]

{ #category : #'subclass creation' }
Class >> subclass: aSymbol [
	^ self subclass: aSymbol instanceVariableNames: ''
]

{ #category : #'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names [
	^ self subclass: aSymbol instanceVariableNames: names classVariableNames: '' package: 'Unclassified'
]

{ #category : #'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: classNames category: aString [
	^ self subclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString
]

{ #category : #'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: nil slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString [
	^ self define: aSymbol type: nil slots: names shared: classNames pools: '' in: aString
]

{ #category : #'subclass creation' }
Class >> subclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools package: aString [
	^ self define: aSymbol type: nil slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> variableSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #variable slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> variableSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString [
	^ self define: aSymbol type: #variable slots: names shared: classNames pools: '' in: aString
]

{ #category : #'subclass creation' }
Class >> variableByteSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #bytes slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> variableByteSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString [
	^ self define: aSymbol type: #bytes slots: names shared: classNames pools: '' in: aString
]

{ #category : #'subclass creation' }
Class >> variableWordSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #words slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> variableWordSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString [
	^ self define: aSymbol type: #words slots: names shared: classNames pools: '' in: aString
]

{ #category : #'subclass creation' }
Class >> weakSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #weak slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> weakSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString [
	^ self define: aSymbol type: #weak slots: names shared: classNames pools: '' in: aString
]

{ #category : #'subclass creation' }
Class >> variableDoubleByteSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #doubleBytes slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> variableDoubleWordSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #doubleWords slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> ephemeronSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames poolDictionaries: pools category: aString [
	^ self define: aSymbol type: #ephemeron slots: names shared: classNames pools: pools in: aString
]

{ #category : #'subclass creation' }
Class >> ephemeronSubclass: aSymbol instanceVariableNames: names classVariableNames: classNames package: aString [
	^ self define: aSymbol type: #ephemeron slots: names shared: classNames pools: '' in: aString
]

{ #category : #'subclass creation' }
Class >> << aSymbol [
	"Start a definition such as: (Object << #Pair) slots: #(left right); package: 'Demo'; install"
	^ ClassBuilder new superclass: self; name: aSymbol; yourself
]

{ #category : #'subclass creation' }
Class >> newAnonymousSubclass [
	"A subclass that no global and no list of subclasses refers to."
	^ ClassBuilder new superclass: self; buildAnonymous
]

{ #category : #removing }
Class >> removeFromSystem [
	"Remove me and my subclasses. Instances that remain keep working."
	self subclasses do: [ :each | each removeFromSystem ].
	superclass ifNotNil: [ superclass removeSubclass: self ].
	self binding key ifNotNil: [ :key | self environment undeclare: key ]
]

{ #category : #removing }
Class >> rename: aString [
	| newName |
	newName := ClassBuilder checkedClassName: aString.
	(self environment includesKey: newName) ifTrue: [ ^ ClassDefinitionError signal: newName , ' is already defined' ].
	self binding key ifNotNil: [ :key | self environment rename: key to: newName ].
	name := newName
]

{ #category : #printing }
Class >> definition [
	| keyword |
	keyword := ClassBuilder keywordForType: self typeOfClass.
	^ String streamContents: [ :stream |
		stream print: superclass; space; nextPutAll: keyword; space; print: name.
		{ 'instanceVariableNames: ' -> self instVarNames.
		'classVariableNames: ' -> self classVarNames.
		'poolDictionaries: ' -> (self sharedPools collect: [ :each | each name ]).
		'category: ' -> { category ifNil: [ '' ] } } do: [ :each |
			stream lf; tab; nextPutAll: each key; nextPut: $'.
			each value do: [ :word | stream nextPutAll: word ] separatedBy: [ stream space ].
			stream nextPut: $' ] ]
]

{ #category : #private }
Class >> define: aSymbol type: type slots: names shared: classNames pools: pools in: aString [
	^ self << aSymbol
		type: type;
		instanceVariableNames: names;
		classVariableNames: classNames;
		poolDictionaries: pools;
		category: aString;
		build
]

{ #category : #private }
Class >> addSubclass: aClass [
	(subclasses isKindOf: OrderedCollection) ifFalse: [ subclasses := self subclasses asOrderedCollection ].
	subclasses addLast: aClass
]

{ #category : #private }
Class >> removeSubclass: aClass [
	subclasses := self subclasses copyWithout: aClass
]

{ #category : #private }
Class >> setName: aSymbol [
	name := aSymbol
]

{ #category : #private }
Class >> setSharedPools: classes [
	sharedPools := classes
]
