"
A closure that holds its receiver itself, and so needs its outer context only to return from it.
"
Class {
	#name : #FullBlockClosure,
	#superclass : #BlockClosure,
	#type : #variable,
	#instVars : [
		'receiver'
	],
	#category : #Kernel
}

{ #category : #accessing }
FullBlockClosure >> receiver [
	^ receiver
]

{ #category : #evaluating }
FullBlockClosure >> value [
	<primitive: 207>
	^ self errorArgumentCount: 0
]

{ #category : #evaluating }
FullBlockClosure >> value: first [
	<primitive: 207>
	^ self errorArgumentCount: 1
]

{ #category : #evaluating }
FullBlockClosure >> value: first value: second [
	<primitive: 207>
	^ self errorArgumentCount: 2
]

{ #category : #evaluating }
FullBlockClosure >> value: first value: second value: third [
	<primitive: 207>
	^ self errorArgumentCount: 3
]

{ #category : #evaluating }
FullBlockClosure >> value: first value: second value: third value: fourth [
	<primitive: 207>
	^ self errorArgumentCount: 4
]

{ #category : #evaluating }
FullBlockClosure >> value: first value: second value: third value: fourth value: fifth [
	^ self valueWithArguments: { first. second. third. fourth. fifth }
]

{ #category : #evaluating }
FullBlockClosure >> valueWithArguments: arguments [
	<primitive: 208>
	arguments class == Array ifTrue: [ ^ self errorArgumentCount: arguments size ].
	arguments isSequenceable ifFalse: [ ^ self error: 'The arguments must be an Array' ].
	^ self valueWithArguments: (Array withAll: arguments)
]

{ #category : #evaluating }
FullBlockClosure >> valueNoContextSwitch [
	"Like value, but no other process can run before my first bytecode does."
	<primitive: 209>
	^ self errorArgumentCount: 0
]

{ #category : #converting }
FullBlockClosure >> asContext [
	^ self asContextWithSender: nil
]

{ #category : #converting }
FullBlockClosure >> asContextWithSender: aContext [
	"An activation of me that has not started."
	| context |
	numArgs = 0 ifFalse: [ ^ self errorArgumentCount: 0 ].
	context := (Context basicNew: compiledBlock frameSize)
		setSender: aContext receiver: receiver code: compiledBlock closure: self.
	1 to: self basicSize do: [ :index | context at: index put: (self basicAt: index) ].
	^ context
]

{ #category : #private }
FullBlockClosure >> errorArgumentCount: count [
	count = numArgs ifTrue: [ ^ self primitiveFailed ].
	^ ArgumentsCountMismatch signalExpected: numArgs given: count
]
