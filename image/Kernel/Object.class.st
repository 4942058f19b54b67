"
The behaviour that all ordinary objects share: comparing, copying, printing, indexed access,
reflection and reporting errors.
"
Class {
	#name : #Object,
	#superclass : #ProtoObject,
	#classVars : [
		'Dependents'
	],
	#category : #Kernel
}

{ #category : #accessing }
Object >> at: index [
	<primitive: 60>
	^ self errorBadIndex: index
]

{ #category : #accessing }
Object >> at: index put: anObject [
	<primitive: 61>
	^ self errorStoring: anObject at: index retrying: #at:put:
]

{ #category : #accessing }
Object >> basicAt: index [
	<primitive: 60>
	^ self errorBadIndex: index
]

{ #category : #accessing }
Object >> basicAt: index put: anObject [
	<primitive: 61>
	^ self errorStoring: anObject at: index retrying: #basicAt:put:
]

{ #category : #accessing }
Object >> basicSize [
	<primitive: 62>
	^ 0
]

{ #category : #accessing }
Object >> size [
	<primitive: 62>
	^ 0
]

{ #category : #accessing }
Object >> value [
	^ self
]

{ #category : #accessing }
Object >> yourself [
	^ self
]

{ #category : #accessing }
Object >> in: aBlock [
	^ aBlock value: self
]

{ #category : #comparing }
Object >> = anObject [
	^ self == anObject
]

{ #category : #comparing }
Object >> ~= anObject [
	^ (self = anObject) == false
]

{ #category : #comparing }
Object >> hash [
	^ self scaledIdentityHash
]

{ #category : #converting }
Object >> -> anObject [
	^ Association key: self value: anObject
]

{ #category : #converting }
Object >> as: aClass [
	^ aClass newFrom: self
]

{ #category : #converting }
Object >> asString [
	^ self printString
]

{ #category : #copying }
Object >> copy [
	^ self shallowCopy postCopy
]

{ #category : #copying }
Object >> postCopy [
	"Sent to a fresh copy, so that it can stop sharing its parts with the original."
]

{ #category : #copying }
Object >> shallowCopy [
	<primitive: 148 error: code>
	^ self primitiveFailed: code
]

{ #category : #copying }
Object >> copyFrom: anObject [
	"Take over the whole state of another instance of my class and size."
	<primitive: 168 error: code>
	^ self primitiveFailed: code
]

{ #category : #copying }
Object >> deepCopy [
	^ DeepCopier new copyOf: self
]

{ #category : #testing }
Object >> isArray [
	^ false
]

{ #category : #testing }
Object >> isAssociation [
	^ false
]

{ #category : #testing }
Object >> isBehavior [
	^ false
]

{ #category : #testing }
Object >> isBlock [
	^ false
]

{ #category : #testing }
Object >> isBoolean [
	^ false
]

{ #category : #testing }
Object >> isCharacter [
	^ false
]

{ #category : #testing }
Object >> isClass [
	^ false
]

{ #category : #testing }
Object >> isClosure [
	^ false
]

{ #category : #testing }
Object >> isCollection [
	^ false
]

{ #category : #testing }
Object >> isCompiledBlock [
	^ false
]

{ #category : #testing }
Object >> isCompiledCode [
	^ false
]

{ #category : #testing }
Object >> isCompiledMethod [
	^ false
]

{ #category : #testing }
Object >> isContext [
	^ false
]

{ #category : #testing }
Object >> isDictionary [
	^ false
]

{ #category : #testing }
Object >> isFloat [
	^ false
]

{ #category : #testing }
Object >> isFraction [
	^ false
]

{ #category : #testing }
Object >> isInteger [
	^ false
]

{ #category : #testing }
Object >> isInterval [
	^ false
]

{ #category : #testing }
Object >> isLiteral [
	^ false
]

{ #category : #testing }
Object >> isMessageSend [
	^ false
]

{ #category : #testing }
Object >> isNumber [
	^ false
]

{ #category : #testing }
Object >> isPoint [
	^ false
]

{ #category : #testing }
Object >> isRectangle [
	^ false
]

{ #category : #testing }
Object >> isScaledDecimal [
	^ false
]

{ #category : #testing }
Object >> isSequenceable [
	^ false
]

{ #category : #testing }
Object >> isStream [
	^ false
]

{ #category : #testing }
Object >> isString [
	^ false
]

{ #category : #testing }
Object >> isSymbol [
	^ false
]

{ #category : #testing }
Object >> isVariableBinding [
	^ false
]

{ #category : #testing }
Object >> isNotNil [
	^ self notNil
]

{ #category : #testing }
Object >> isKindOf: aClass [
	^ self class includesBehavior: aClass
]

{ #category : #testing }
Object >> isMemberOf: aClass [
	^ self class == aClass
]

{ #category : #testing }
Object >> respondsTo: aSelector [
	^ self class canUnderstand: aSelector
]

{ #category : #testing }
Object >> handles: anException [
	"Only exception classes and sets select exceptions."
	^ false
]

{ #category : #printing }
Object >> printOn: aStream [
	| title |
	title := self class name.
	aStream nextPutAll: (title first isVowel ifTrue: [ 'an ' ] ifFalse: [ 'a ' ]); nextPutAll: title
]

{ #category : #printing }
Object >> printString [
	^ String streamContents: [ :stream | self printOn: stream ]
]

{ #category : #printing }
Object >> printStringLimitedTo: limit [
	| text |
	text := self printString.
	^ text size > limit ifTrue: [ (text first: limit) , '...' ] ifFalse: [ text ]
]

{ #category : #printing }
Object >> displayString [
	^ self printString
]

{ #category : #printing }
Object >> printNl [
	Transcript showCr: self printString
]

{ #category : #printing }
Object >> displayNl [
	Transcript showCr: self displayString
]

{ #category : #printing }
Object >> storeString [
	^ String streamContents: [ :stream | self storeOn: stream ]
]

{ #category : #printing }
Object >> storeOn: aStream [
	"Write an expression that builds a copy of me. I must not contain myself."
	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream nextPutAll: '(('; print: self class; nextPutAll: ' basicNew'.
	self class isVariable ifTrue: [ aStream nextPutAll: ': '; print: self basicSize ].
	aStream nextPutAll: ') '.
	1 to: self class instSize do: [ :index |
		aStream nextPutAll: 'instVarAt: '; print: index; nextPutAll: ' put: ('.
		(self instVarAt: index) storeOn: aStream.
		aStream nextPutAll: '); ' ].
	1 to: self basicSize do: [ :index |
		aStream nextPutAll: 'basicAt: '; print: index; nextPutAll: ' put: ('.
		(self basicAt: index) storeOn: aStream.
		aStream nextPutAll: '); ' ].
	aStream nextPutAll: 'yourself)'
]

{ #category : #performing }
Object >> perform: aSelector [
	<primitive: 83>
	^ self perform: aSelector withArguments: #()
]

{ #category : #performing }
Object >> perform: aSelector with: first [
	<primitive: 83>
	^ self perform: aSelector withArguments: { first }
]

{ #category : #performing }
Object >> perform: aSelector with: first with: second [
	<primitive: 83>
	^ self perform: aSelector withArguments: { first. second }
]

{ #category : #performing }
Object >> perform: aSelector with: first with: second with: third [
	<primitive: 83>
	^ self perform: aSelector withArguments: { first. second. third }
]

{ #category : #performing }
Object >> perform: aSelector withArguments: arguments [
	<primitive: 84>
	^ self perform: aSelector withArguments: arguments inSuperclass: self class
]

{ #category : #performing }
Object >> perform: aSelector withArguments: arguments inSuperclass: aClass [
	<primitive: 100>
	arguments class == Array ifFalse: [ ^ self error: 'The arguments must be an Array' ].
	(self isKindOf: aClass) ifFalse: [ ^ self error: 'The receiver is not a kind of ' , aClass printString ].
	aSelector numArgs = arguments size ifFalse: [
		^ ArgumentsCountMismatch signalExpected: aSelector numArgs given: arguments size ].
	^ self primitiveFailed
]

{ #category : #performing }
Object >> perform: aSelector withEnoughArguments: arguments [
	^ self perform: aSelector withArguments: (arguments first: aSelector numArgs)
]

{ #category : #reflection }
Object >> species [
	^ self class
]

{ #category : #reflection }
Object >> className [
	^ self class name
]

{ #category : #reflection }
Object >> instVarAt: index [
	<primitive: 173>
	^ self errorSubscriptBounds: index
]

{ #category : #reflection }
Object >> instVarAt: index put: anObject [
	<primitive: 174>
	self isReadOnlyObject ifFalse: [ ^ self errorSubscriptBounds: index ].
	^ self modificationForbiddenFor: #instVarAt:put: index: index value: anObject
]

{ #category : #reflection }
Object >> instVarNamed: aString [
	^ self instVarAt: (self class instVarIndexFor: aString)
]

{ #category : #reflection }
Object >> instVarNamed: aString put: anObject [
	^ self instVarAt: (self class instVarIndexFor: aString) put: anObject
]

{ #category : #reflection }
Object >> primitiveChangeClassTo: anObject [
	"Become an instance of the class of anObject, which must have my shape."
	<primitive: 115 error: code>
	^ self primitiveFailed: code
]

{ #category : #'write barrier' }
Object >> isReadOnlyObject [
	<primitive: 163>
	^ self class isImmediateClass
]

{ #category : #'write barrier' }
Object >> setIsReadOnlyObject: aBoolean [
	"Answer whether I was read-only before."
	<primitive: 164 error: code>
	^ self primitiveFailed: code
]

{ #category : #'write barrier' }
Object >> beReadOnlyObject [
	self setIsReadOnlyObject: true
]

{ #category : #'write barrier' }
Object >> beWritableObject [
	self setIsReadOnlyObject: false
]

{ #category : #'write barrier' }
Object >> modificationForbiddenFor: aSelector index: index value: anObject [
	^ (ModificationForbidden for: self at: index with: anObject retrySelector: aSelector) signal
]

{ #category : #'write barrier' }
Object >> attemptToAssign: anObject withIndex: index [
	"The VM sends this in place of a store into a read-only object, and expects no answer on the stack."
	self modificationForbiddenFor: #instVarAt:put: index: index value: anObject.
	thisContext sender jump
]

{ #category : #pinning }
Object >> isPinned [
	<primitive: 183>
	^ false
]

{ #category : #pinning }
Object >> setPinned: aBoolean [
	"Answer whether I was pinned before."
	<primitive: 184 error: code>
	^ self primitiveFailed: code
]

{ #category : #pinning }
Object >> pin [
	^ self setPinned: true
]

{ #category : #pinning }
Object >> unpin [
	^ self setPinned: false
]

{ #category : #finalization }
Object >> finalize [
	"Sent to the executor of an object that a WeakRegistry saw die."
]

{ #category : #finalization }
Object >> mourn [
	"Sent to an ephemeron whose key died, and to a weak object that lost a reference."
]

{ #category : #dependents }
Object >> dependents [
	^ Dependents ifNil: [ #() ] ifNotNil: [ Dependents at: self ifAbsent: [ #() ] ]
]

{ #category : #dependents }
Object >> addDependent: anObject [
	Dependents ifNil: [ Dependents := WeakIdentityKeyDictionary new ].
	(self dependents identityIncludes: anObject) ifFalse: [
		Dependents at: self put: (self dependents copyWith: anObject) ].
	^ anObject
]

{ #category : #dependents }
Object >> removeDependent: anObject [
	| remaining |
	remaining := self dependents reject: [ :each | each == anObject ].
	remaining isEmpty ifTrue: [ self release ] ifFalse: [ Dependents at: self put: remaining ].
	^ anObject
]

{ #category : #dependents }
Object >> release [
	Dependents ifNotNil: [ Dependents removeKey: self ifAbsent: [ nil ] ]
]

{ #category : #dependents }
Object >> changed [
	self changed: self
]

{ #category : #dependents }
Object >> changed: anAspect [
	self dependents do: [ :each | each update: anAspect ]
]

{ #category : #dependents }
Object >> update: anAspect [
	"Sent when an object that I depend on has changed."
]

{ #category : #'error handling' }
Object >> assert: aBlock [
	self assert: aBlock description: 'Assertion failed'
]

{ #category : #'error handling' }
Object >> assert: aBlock description: aStringOrBlock [
	aBlock value ifFalse: [ AssertionFailure signal: aStringOrBlock value ]
]

{ #category : #'error handling' }
Object >> error [
	^ self error: 'Error'
]

{ #category : #'error handling' }
Object >> error: aString [
	^ Error new signal: aString
]

{ #category : #'error handling' }
Object >> halt [
	^ Halt signal
]

{ #category : #'error handling' }
Object >> halt: aString [
	^ Halt signal: aString
]

{ #category : #'error handling' }
Object >> notify: aString [
	^ Warning signal: aString
]

{ #category : #'error handling' }
Object >> deprecated: aString [
	^ Deprecation signal: thisContext sender printString , ' is deprecated: ' , aString
]

{ #category : #'error handling' }
Object >> flag: aSymbol [
	"Marks a method so that a search for the symbol finds it."
]

{ #category : #'error handling' }
Object >> shouldNotImplement [
	^ ShouldNotImplement signal: thisContext sender printString , ' is not appropriate for this object'
]

{ #category : #'error handling' }
Object >> subclassResponsibility [
	^ SubclassResponsibility signal: self class name , ' should implement ' , thisContext sender selector printString
]

{ #category : #'error handling' }
Object >> notYetImplemented [
	^ self error: thisContext sender printString , ' is not implemented'
]

{ #category : #'error handling' }
Object >> shouldBeImplemented [
	^ self error: thisContext sender printString , ' should be implemented'
]

{ #category : #'error handling' }
Object >> errorImproperStore [
	^ self error: 'Improper store into an instance of ' , self class name
]

{ #category : #'error handling' }
Object >> errorNonIntegerIndex [
	^ self error: 'Only integers can be used as indices'
]

{ #category : #'error handling' }
Object >> errorNotIndexable [
	^ self error: 'Instances of ' , self class name , ' are not indexable'
]

{ #category : #'error handling' }
Object >> errorSubscriptBounds: index [
	^ SubscriptOutOfBounds signalFor: index
]

{ #category : #private }
Object >> errorBadIndex: index [
	self class isVariable ifFalse: [ ^ self errorNotIndexable ].
	index isInteger ifFalse: [ ^ self errorNonIntegerIndex ].
	^ self errorSubscriptBounds: index
]

{ #category : #private }
Object >> errorStoring: anObject at: index retrying: aSelector [
	(index isInteger and: [ index between: 1 and: self basicSize ]) ifFalse: [ ^ self errorBadIndex: index ].
	self isReadOnlyObject ifFalse: [ ^ self errorImproperStore ].
	^ self modificationForbiddenFor: aSelector index: index value: anObject
]

{ #category : #control }
Object >> caseOf: cases [
	^ self caseOf: cases otherwise: [ self error: 'Case not found: ' , self printString ]
]

{ #category : #control }
Object >> caseOf: cases otherwise: aBlock [
	"The cases are associations from a block that gives a candidate to a block that gives the answer."
	cases do: [ :each | each key value = self ifTrue: [ ^ each value value ] ].
	^ aBlock cull: self
]
