"
The root of the class hierarchy. I understand only what the virtual machine may send and what
identity needs, so a subclass of mine sees nearly every message in doesNotUnderstand:.
"
Class {
	#name : #ProtoObject,
	#superclass : #nil,
	#category : #Kernel
}

{ #category : #comparing }
ProtoObject >> == anObject [
	<primitive: 110>
	^ self primitiveFailed
]

{ #category : #comparing }
ProtoObject >> ~~ anObject [
	<primitive: 169>
	^ (self == anObject) == false
]

{ #category : #comparing }
ProtoObject >> identityHash [
	<primitive: 75>
	^ self primitiveFailed
]

{ #category : #comparing }
ProtoObject >> basicIdentityHash [
	^ self identityHash
]

{ #category : #comparing }
ProtoObject >> scaledIdentityHash [
	"The identity hash, spread over more bits for use in large tables."
	^ self identityHash * 256
]

{ #category : #testing }
ProtoObject >> isNil [
	^ false
]

{ #category : #testing }
ProtoObject >> notNil [
	^ true
]

{ #category : #testing }
ProtoObject >> ifNil: nilBlock [
	^ self
]

{ #category : #testing }
ProtoObject >> ifNotNil: aBlock [
	^ aBlock cull: self
]

{ #category : #testing }
ProtoObject >> ifNil: nilBlock ifNotNil: aBlock [
	^ aBlock cull: self
]

{ #category : #testing }
ProtoObject >> ifNotNil: aBlock ifNil: nilBlock [
	^ aBlock cull: self
]

{ #category : #initialization }
ProtoObject >> initialize [
	"Sent by new to every fresh instance."
]

{ #category : #reflection }
ProtoObject >> class [
	<primitive: 111>
	^ self primitiveFailed
]

{ #category : #reflection }
ProtoObject >> become: anObject [
	"Swap every reference to me with every reference to anObject."
	{ self } elementsExchangeIdentityWith: { anObject }
]

{ #category : #reflection }
ProtoObject >> becomeForward: anObject [
	"Make every reference to me refer to anObject, which takes over my identity hash."
	{ self } elementsForwardIdentityTo: { anObject }
]

{ #category : #reflection }
ProtoObject >> becomeForward: anObject copyHash: aBoolean [
	{ self } elementsForwardIdentityTo: { anObject } copyHash: aBoolean
]

{ #category : #reflection }
ProtoObject >> pointsTo: anObject [
	<primitive: 132>
	^ false
]

{ #category : #reflection }
ProtoObject >> tryPrimitive: index withArgs: arguments [
	<primitive: 118 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
ProtoObject >> withArgs: arguments executeMethod: aMethod [
	<primitive: 188>
	^ self primitiveFailed
]

{ #category : #'virtual machine' }
ProtoObject >> doesNotUnderstand: aMessage [
	^ MessageNotUnderstood signalFor: aMessage receiver: self
]

{ #category : #'virtual machine' }
ProtoObject >> cannotInterpret: aMessage [
	"Lookup met a class without a method dictionary, so no message can be sent to me."
	^ MessageNotUnderstood signalFor: aMessage receiver: self
]

{ #category : #'virtual machine' }
ProtoObject >> mustBeBoolean [
	^ NonBooleanReceiver new object: self; signal
]

{ #category : #'virtual machine' }
ProtoObject >> primitiveFailed [
	^ PrimitiveFailed signalIn: thisContext sender code: nil
]

{ #category : #'virtual machine' }
ProtoObject >> primitiveFailed: anErrorCode [
	^ PrimitiveFailed signalIn: thisContext sender code: anErrorCode
]
