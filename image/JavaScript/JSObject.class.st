"
I stand for a JavaScript object. A message that I do not understand names a property by its first keyword: a function is called, and any other value is answered or, given an argument, replaced. A unary message with a capital letter answers its property even if that is a function.

	JS console log: 'hello'.
	(JS Map new) set: 1 to: 2; get: 1.
	(JS fetch: url) await status

Use at: and call:with: for a name that I understand myself. After the image has been saved and resumed I am dead.

This package is also filed into Squeak and Cuis, back to Squeak 2.2, so it uses only the syntax and the messages that they all have.
"
Class {
	#name : 'JSObject',
	#superclass : 'Object',
	#category : 'JavaScript'
}

{ #category : 'instance creation' }
JSObject class >> new [
	^ self error: 'Only JavaScript makes its objects; try JS Object new'
]

{ #category : 'instance creation' }
JSObject class >> from: anObject [
	"A deep copy in JavaScript of a collection: an array, a typed array, a Set, an object or a Map."
	<primitive: 'primitiveCopyToJavaScript' module: 'JSBridgePlugin'>
	^ JSError signalFailureOr: [ self primitiveFailed ]
]

{ #category : 'properties' }
JSObject >> at: aKey [
	"The property's value, without calling it. nil if there is none."
	<primitive: 'primitiveGet' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'properties' }
JSObject >> at: aKey ifAbsent: aBlock [
	^ (self includesKey: aKey) ifTrue: [ self at: aKey ] ifFalse: [ aBlock value ]
]

{ #category : 'properties' }
JSObject >> at: aKey put: anObject [
	self primitiveAt: aKey put: anObject.
	^ anObject
]

{ #category : 'properties' }
JSObject >> includesKey: aKey [
	<primitive: 'primitiveHas' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'properties' }
JSObject >> removeKey: aKey [
	<primitive: 'primitiveDelete' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'calling' }
JSObject >> call: aString with: anArray [
	"Send a message by the name of its property."
	^ self call: aString with: anArray asArray ifAbsent: [
		super doesNotUnderstand: (Message selector: aString asSymbol arguments: anArray asArray) ]
]

{ #category : 'calling' }
JSObject >> doesNotUnderstand: aMessage [
	<primitive: 'primitiveUnderstand' module: 'JSBridgePlugin'>
	^ JSError signalFailureOr: [ super doesNotUnderstand: aMessage ]
]

{ #category : 'calling' }
JSObject >> await [
	"Suspend this process until I, a promise, have settled. Answer my value, or signal my reason as a JSError."
	| outcome settled |
	outcome := Array new: 2.
	settled := Semaphore new.
	self storeOutcomeIn: outcome thenSignal: settled.
	settled wait.
	^ (outcome at: 1) ifTrue: [ outcome at: 2 ] ifFalse: [ JSError signalFailure: (outcome at: 2) ]
]

{ #category : 'calling' }
JSObject >> do: aBlock [
	"As for-of does."
	| iterator step |
	iterator := self newIterator.
	[ ((step := iterator next) at: 'done') == true ] whileFalse: [ aBlock value: (step at: 'value') ]
]

{ #category : 'names that Object has too' }
JSObject >> size [
	^ self call: #size with: #() ifAbsent: [ self call: #length with: #() ]
]

{ #category : 'names that Object has too' }
JSObject >> name [
	^ self call: #name with: #() ifAbsent: [ self printString ]
]

{ #category : 'names that Object has too' }
JSObject >> value [
	^ self call: #value with: #()
]

{ #category : 'names that Object has too' }
JSObject >> release [
	^ self call: #release with: #() ifAbsent: [ self ]
]

{ #category : 'names that Object has too' }
JSObject >> assert: anObject [
	^ self call: #assert with: (Array with: anObject) ifAbsent: [ super assert: anObject ]
]

{ #category : 'names that Object has too' }
JSObject >> error: anObject [
	^ self call: #error with: (Array with: anObject) ifAbsent: [ super error: anObject ]
]

{ #category : 'names that Object has too' }
JSObject >> update: anObject [
	^ self call: #update with: (Array with: anObject) ifAbsent: [ super update: anObject ]
]

{ #category : 'converting' }
JSObject >> asSmalltalk [
	"A deep copy in Smalltalk of an array, a typed array, a Set, a Map or a plain object."
	<primitive: 'primitiveCopyToSmalltalk' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'converting' }
JSObject >> asString [
	<primitive: 'primitiveAsString' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'converting' }
JSObject >> typeOf [
	<primitive: 'primitiveTypeOf' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'copying' }
JSObject >> shallowCopy [
	"Only I stand for my object."
	^ self
]

{ #category : 'copying' }
JSObject >> copy [
	^ self
]

{ #category : 'copying' }
JSObject >> deepCopy [
	^ self
]

{ #category : 'printing' }
JSObject >> printOn: aStream [
	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self shortText; nextPut: $)
]

{ #category : 'private' }
JSObject >> failed [
	^ JSError signalFailureOr: [ self primitiveFailed ]
]

{ #category : 'private' }
JSObject >> call: aString with: anArray ifAbsent: aBlock [
	^ (self includesKey: aString) ifTrue: [ self primitiveCall: aString with: anArray ] ifFalse: [ aBlock value ]
]

{ #category : 'private' }
JSObject >> primitiveCall: aString with: anArray [
	<primitive: 'primitivePerform' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'private' }
JSObject >> primitiveAt: aKey put: anObject [
	<primitive: 'primitiveSet' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'private' }
JSObject >> newIterator [
	<primitive: 'primitiveIterator' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'private' }
JSObject >> shortText [
	<primitive: 'primitiveShortText' module: 'JSBridgePlugin'>
	JSError takeFailure.
	^ 'dead'
]

{ #category : 'private' }
JSObject >> storeOutcomeIn: anArray thenSignal: aSemaphore [
	<primitive: 'primitiveWhenSettled' module: 'JSBridgePlugin'>
	^ self failed
]
