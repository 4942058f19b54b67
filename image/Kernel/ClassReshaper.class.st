"
I give classes new shapes. Planning checks the change for a class and all its subclasses and alters
nothing. Committing changes each class in place, moves its methods to the new slot numbers and
replaces each instance with one that has the same values under the same names.
"
Class {
	#name : #ClassReshaper,
	#superclass : #Object,
	#instVars : [
		'changes'
	],
	#category : #Kernel
}

{ #category : #initialization }
ClassReshaper >> initialize [
	changes := OrderedCollection new
]

{ #category : #reshaping }
ClassReshaper >> plan: aClass shape: newShape [
	| oldShape |
	oldShape := ClassShape of: aClass.
	changes add: { aClass. oldShape. newShape }.
	(newShape hasLayoutOf: oldShape) ifTrue: [ ^ self ].
	self check: aClass from: oldShape to: newShape.
	aClass subclasses do: [ :each |
		self plan: each shape: (newShape
			subshapeIn: aClass
			type: (each typeOfClass == oldShape type ifFalse: [ each typeOfClass ])
			names: each instVarNames) ]
]

{ #category : #reshaping }
ClassReshaper >> commit [
	[ changes do: [ :each | self reshape: each first from: each second to: each third ] ] valueUnpreemptively
]

{ #category : #private }
ClassReshaper >> check: aClass from: oldShape to: newShape [
	((Smalltalk specialObjectsArray identityIncludes: aClass) or: [
		{ Behavior. Class. Metaclass. ClassDescription. MethodDictionary. Association. ProcessorScheduler. Mutex }
			includes: aClass ]) ifTrue: [
		ClassDefinitionError signal: 'The virtual machine depends on the layout of ' , aClass name ].
	(newShape type ~~ oldShape type and: [ aClass isVariable and: [ self hasInstances: aClass ] ]) ifTrue: [
		ClassDefinitionError signal: 'The instances of ' , aClass name , ' would lose their elements' ].
	(newShape extends: oldShape) ifTrue: [ ^ self ].
	(aClass methods anySatisfy: [ :each | each isCompiledMethod and: [ (self canRecompile: each) not ] ]) ifTrue: [
		ClassDefinitionError signal: 'The slots of ' , aClass name , ' cannot move, since its methods cannot be recompiled' ].
	(self isRunning: aClass) ifTrue: [
		ClassDefinitionError signal: 'The slots of ' , aClass name , ' cannot move while one of its methods is running' ]
]

{ #category : #private }
ClassReshaper >> hasInstances: aClass [
	Smalltalk garbageCollect.
	^ aClass someInstance notNil
]

{ #category : #private }
ClassReshaper >> isRunning: aClass [
	"A frame keeps its method, and with it the old slot numbers. The slots of Class itself never move."
	Process allSubInstances do: [ :process |
		process topContext ifNotNil: [ :top |
			top stackDo: [ :each |
				(each receiver class == aClass and: [ each methodClass instSize > (aClass isMeta ifTrue: [ Class instSize ] ifFalse: [ 0 ]) ])
					ifTrue: [ ^ true ] ] ] ].
	^ false
]

{ #category : #private }
ClassReshaper >> reshape: aClass from: oldShape to: newShape [
	| instances states |
	(newShape hasLayoutOf: oldShape) ifTrue: [ ^ newShape applyTo: aClass ].
	instances := aClass allInstances.
	states := instances collect: [ :each | self stateOf: each ].
	newShape applyTo: aClass.
	self replace: instances of: aClass with: states laidOutAs: oldShape allNames.
	aClass selectors do: [ :selector |
		| method |
		method := aClass >> selector.
		(self canRecompile: method) ifTrue: [
			aClass addSelector: selector withMethod: (method recompiledFor: aClass) ] ]
]

{ #category : #private }
ClassReshaper >> stateOf: anObject [
	^ (1 to: anObject class instSize + (Mirror sizeOf: anObject)) collect: [ :index | Mirror slotOf: anObject at: index ]
]

{ #category : #private }
ClassReshaper >> replace: instances of: aClass with: states laidOutAs: oldNames [
	| sources replacements readOnly |
	sources := aClass allInstVarNames collect: [ :each | oldNames indexOf: each ].
	replacements := states collect: [ :state |
		| size instance |
		size := state size - oldNames size.
		instance := aClass isVariable ifTrue: [ aClass basicNew: size ] ifFalse: [ aClass basicNew ].
		sources keysAndValuesDo: [ :index :source |
			source > 0 ifTrue: [ Mirror slotOf: instance at: index put: (state at: source) ] ].
		1 to: size do: [ :index | Mirror slotOf: instance at: sources size + index put: (state at: oldNames size + index) ].
		instance ].
	readOnly := instances collect: [ :each | Mirror set: each readOnly: false ].
	instances elementsForwardIdentityTo: replacements.
	replacements with: readOnly do: [ :each :flag | Mirror set: each readOnly: flag ]
]

{ #category : #private }
ClassReshaper >> canRecompile: aMethod [
	^ aMethod isCompiledMethod and: [ aMethod sourceFile notNil and: [ Compiler isAvailable ] ]
]
