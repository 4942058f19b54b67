"
A block of code with the variables that it captured, which are my indexed slots. Every block in
this image is a FullBlockClosure, whose code is a CompiledBlock of its own.
"
Class {
	#name : #BlockClosure,
	#superclass : #Object,
	#type : #variable,
	#instVars : [
		'outerContext',
		'compiledBlock',
		'numArgs'
	],
	#category : #Kernel
}

{ #category : #accessing }
BlockClosure >> outerContext [
	^ outerContext
]

{ #category : #accessing }
BlockClosure >> compiledBlock [
	^ compiledBlock
]

{ #category : #accessing }
BlockClosure >> numArgs [
	^ numArgs
]

{ #category : #accessing }
BlockClosure >> argumentCount [
	^ numArgs
]

{ #category : #accessing }
BlockClosure >> numCopiedValues [
	^ self basicSize
]

{ #category : #accessing }
BlockClosure >> copiedValueAt: index [
	^ self basicAt: index
]

{ #category : #accessing }
BlockClosure >> home [
	^ outerContext ifNotNil: [ outerContext home ]
]

{ #category : #accessing }
BlockClosure >> method [
	^ compiledBlock method
]

{ #category : #evaluating }
BlockClosure >> cull: first [
	^ numArgs = 0 ifTrue: [ self value ] ifFalse: [ self value: first ]
]

{ #category : #evaluating }
BlockClosure >> cull: first cull: second [
	^ numArgs < 2 ifTrue: [ self cull: first ] ifFalse: [ self value: first value: second ]
]

{ #category : #evaluating }
BlockClosure >> cull: first cull: second cull: third [
	^ numArgs < 3 ifTrue: [ self cull: first cull: second ] ifFalse: [ self value: first value: second value: third ]
]

{ #category : #evaluating }
BlockClosure >> valueWithPossibleArgs: anArray [
	"Drop the arguments that I do not take, and pass nil for those that are missing."
	^ self valueWithArguments: ((1 to: numArgs) collect: [ :index | anArray at: index ifAbsent: [ nil ] ])
]

{ #category : #evaluating }
BlockClosure >> valueWithEnoughArguments: anArray [
	^ self valueWithArguments: (anArray first: numArgs)
]

{ #category : #evaluating }
BlockClosure >> valueWithExit [
	"Evaluate me with a block that leaves me at once."
	^ self value: [ ^ nil ]
]

{ #category : #control }
BlockClosure >> whileTrue [
	[ self value ] whileTrue.
	^ nil
]

{ #category : #control }
BlockClosure >> whileFalse [
	[ self value ] whileFalse.
	^ nil
]

{ #category : #control }
BlockClosure >> whileTrue: aBlock [
	[ self value ] whileTrue: [ aBlock value ].
	^ nil
]

{ #category : #control }
BlockClosure >> whileFalse: aBlock [
	[ self value ] whileFalse: [ aBlock value ].
	^ nil
]

{ #category : #control }
BlockClosure >> whileNil: aBlock [
	^ [ self value isNil ] whileTrue: [ aBlock value ]
]

{ #category : #control }
BlockClosure >> whileNotNil: aBlock [
	^ [ self value notNil ] whileTrue: [ aBlock value ]
]

{ #category : #control }
BlockClosure >> doWhileTrue: aBlock [
	[ self value. aBlock value ] whileTrue
]

{ #category : #control }
BlockClosure >> doWhileFalse: aBlock [
	[ self value. aBlock value ] whileFalse
]

{ #category : #control }
BlockClosure >> repeat [
	[ self value ] repeat
]

{ #category : #timing }
BlockClosure >> millisecondsToRun [
	^ Time millisecondsToRun: self
]

{ #category : #timing }
BlockClosure >> timeToRun [
	"In milliseconds."
	^ self millisecondsToRun
]

{ #category : #testing }
BlockClosure >> isBlock [
	^ true
]

{ #category : #testing }
BlockClosure >> isClosure [
	^ true
]

{ #category : #printing }
BlockClosure >> printOn: aStream [
	compiledBlock printOn: aStream
]

{ #category : 'timing' }
BlockClosure >> bench [
	"Runs me again and again for a second, and answers the rate as text."
	| start count |
	start := Smalltalk utcMicroseconds.
	count := 0.
	[ self value. count := count + 1. Smalltalk utcMicroseconds - start < 1000000 ] whileTrue.
	^ (count * 1.0e6 / (Smalltalk utcMicroseconds - start) printShowingDecimalPlaces: 1) , ' per second'
]
