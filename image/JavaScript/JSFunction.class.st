"
I stand for a JavaScript function, and can be used as a block. new, new:, new:with: and so on construct an object.
"
Class {
	#name : 'JSFunction',
	#superclass : 'JSObject',
	#category : 'JavaScript'
}

{ #category : 'evaluating' }
JSFunction >> value [
	<primitive: 'primitiveValue' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'evaluating' }
JSFunction >> value: first [
	<primitive: 'primitiveValue' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'evaluating' }
JSFunction >> value: first value: second [
	<primitive: 'primitiveValue' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'evaluating' }
JSFunction >> value: first value: second value: third [
	<primitive: 'primitiveValue' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'evaluating' }
JSFunction >> value: first value: second value: third value: fourth [
	<primitive: 'primitiveValue' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'evaluating' }
JSFunction >> valueWithArguments: anArray [
	<primitive: 'primitiveApply' module: 'JSBridgePlugin'>
	^ self failed
]

{ #category : 'evaluating' }
JSFunction >> cull: first [
	^ self value: first
]

{ #category : 'evaluating' }
JSFunction >> cull: first cull: second [
	^ self value: first value: second
]

{ #category : 'evaluating' }
JSFunction >> cull: first cull: second cull: third [
	^ self value: first value: second value: third
]

{ #category : 'evaluating' }
JSFunction >> valueWithPossibleArgument: anObject [
	^ self value: anObject
]

{ #category : 'evaluating' }
JSFunction >> valueWithPossibleArgs: anArray [
	^ self valueWithArguments: anArray
]

{ #category : 'accessing' }
JSFunction >> numArgs [
	^ self at: 'length'
]

{ #category : 'accessing' }
JSFunction >> argumentCount [
	^ self numArgs
]

{ #category : 'accessing' }
JSFunction >> fixTemps [
	^ self
]

{ #category : 'accessing' }
JSFunction >> isBlock [
	^ true
]

{ #category : 'accessing' }
JSFunction >> isClosure [
	^ true
]

{ #category : 'controlling' }
JSFunction >> ensure: aBlock [
	^ [ self value ] ensure: aBlock
]

{ #category : 'controlling' }
JSFunction >> ifCurtailed: aBlock [
	^ [ self value ] ifCurtailed: aBlock
]

{ #category : 'controlling' }
JSFunction >> on: anExceptionSelector do: aBlock [
	^ [ self value ] on: anExceptionSelector do: aBlock
]

{ #category : 'controlling' }
JSFunction >> whileTrue: aBlock [
	^ [ self value ] whileTrue: [ aBlock value ]
]

{ #category : 'controlling' }
JSFunction >> whileFalse: aBlock [
	^ [ self value ] whileFalse: [ aBlock value ]
]

{ #category : 'controlling' }
JSFunction >> fork [
	^ [ self value ] fork
]
