"
The environment variables, to read: Smalltalk os environment at: 'HOME'. A sandboxed image has none.
"
Class {
	#name : 'OSEnvironment',
	#superclass : 'Object',
	#category : 'System'
}

{ #category : 'instance creation' }
OSEnvironment class >> current [
	^ self new
]

{ #category : 'instance creation' }
OSEnvironment class >> environment [
	^ self new
]

{ #category : 'accessing' }
OSEnvironment >> at: name [
	^ self at: name ifAbsent: [ KeyNotFound signalFor: name ]
]

{ #category : 'accessing' }
OSEnvironment >> at: name ifAbsent: aBlock [
	^ (self primitiveAt: name utf8Encoded asString) ifNil: [ aBlock value ] ifNotNil: [ :bytes | bytes asByteArray utf8Decoded ]
]

{ #category : 'accessing' }
OSEnvironment >> includesKey: name [
	self at: name ifAbsent: [ ^ false ].
	^ true
]

{ #category : 'private' }
OSEnvironment >> primitiveAt: name [
	<primitive: 'primitiveGetenv' module: ''>
	^ nil
]
