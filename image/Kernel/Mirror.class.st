"
I look at and change an object without sending it a message, through the forms of the object
primitives that take the object as an argument. That is how to handle proxies.
"
Class {
	#name : #Mirror,
	#superclass : #Object,
	#category : #Kernel
}

{ #category : #reflection }
Mirror class >> classOf: anObject [
	<primitive: 111>
	^ self primitiveFailed
]

{ #category : #reflection }
Mirror class >> sizeOf: anObject [
	"The number of indexed slots."
	<primitive: 62>
	^ 0
]

{ #category : #reflection }
Mirror class >> identityHashOf: anObject [
	<primitive: 75 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> is: anObject identicalTo: another [
	<primitive: 110>
	^ self primitiveFailed
]

{ #category : #reflection }
Mirror class >> elementOf: anObject at: index [
	<primitive: 60 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> elementOf: anObject at: index put: aValue [
	<primitive: 61 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> slotOf: anObject at: index [
	"Named slots come first, then indexed ones."
	<primitive: 173 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> slotOf: anObject at: index put: aValue [
	<primitive: 174 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> isReadOnly: anObject [
	<primitive: 163>
	^ false
]

{ #category : #reflection }
Mirror class >> set: anObject readOnly: aBoolean [
	<primitive: 164 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> send: anObject selector: aSelector arguments: arguments lookupIn: aClass [
	<primitive: 100 error: code>
	^ self primitiveFailed: code
]

{ #category : #reflection }
Mirror class >> receiver: anObject arguments: arguments execute: aMethod [
	<primitive: 188 error: code>
	^ self primitiveFailed: code
]
