"
One activation of a method or a block. My indexed slots are its arguments, its temporaries and then
its stack. A context that has returned has no pc. The virtual machine keeps running frames in a form
of its own, and reads and writes through to them when I am used.
"
Class {
	#name : #Context,
	#superclass : #Object,
	#type : #variable,
	#instVars : [
		'sender',
		'pc',
		'stackp',
		'method',
		'closureOrNil',
		'receiver'
	],
	#category : #Kernel
}

{ #category : #'instance creation' }
Context class >> sender: aContext receiver: anObject method: aMethod arguments: arguments [
	"An activation that has not started. A primitive in the method counts as having failed."
	| context |
	context := (self basicNew: aMethod frameSize) setSender: aContext receiver: anObject code: aMethod closure: nil.
	arguments keysAndValuesDo: [ :index :each | context at: index put: each ].
	^ context
]

{ #category : #accessing }
Context >> sender [
	^ sender
]

{ #category : #accessing }
Context >> pc [
	^ pc
]

{ #category : #accessing }
Context >> method [
	^ method
]

{ #category : #accessing }
Context >> receiver [
	^ receiver
]

{ #category : #accessing }
Context >> closure [
	^ closureOrNil
]

{ #category : #accessing }
Context >> stackPointer [
	^ stackp
]

{ #category : #accessing }
Context >> home [
	^ closureOrNil ifNil: [ self ] ifNotNil: [ closureOrNil home ]
]

{ #category : #accessing }
Context >> outerContext [
	^ closureOrNil ifNotNil: [ closureOrNil outerContext ]
]

{ #category : #accessing }
Context >> selector [
	^ method selector
]

{ #category : #accessing }
Context >> methodClass [
	^ method methodClass
]

{ #category : #accessing }
Context >> arguments [
	^ (1 to: method numArgs) collect: [ :index | self at: index ]
]

{ #category : #accessing }
Context >> at: index [
	<primitive: 210>
	^ self errorSubscriptBounds: index
]

{ #category : #accessing }
Context >> at: index put: anObject [
	<primitive: 211>
	^ self errorSubscriptBounds: index
]

{ #category : #accessing }
Context >> basicAt: index [
	<primitive: 210>
	^ self errorSubscriptBounds: index
]

{ #category : #accessing }
Context >> basicAt: index put: anObject [
	<primitive: 211>
	^ self errorSubscriptBounds: index
]

{ #category : #accessing }
Context >> tempAt: index [
	<primitive: 210>
	^ self errorSubscriptBounds: index
]

{ #category : #accessing }
Context >> tempAt: index put: anObject [
	<primitive: 211>
	^ self errorSubscriptBounds: index
]

{ #category : #accessing }
Context >> size [
	<primitive: 212>
	^ self primitiveFailed
]

{ #category : #accessing }
Context >> basicSize [
	<primitive: 212>
	^ self primitiveFailed
]

{ #category : #stack }
Context >> push: anObject [
	self stackp: stackp + 1.
	self at: stackp put: anObject
]

{ #category : #stack }
Context >> pop [
	| top |
	top := self top.
	self stackp: stackp - 1.
	^ top
]

{ #category : #stack }
Context >> top [
	^ self at: stackp
]

{ #category : #stack }
Context >> stackp: anInteger [
	<primitive: 76 error: code>
	^ self primitiveFailed: code
]

{ #category : #testing }
Context >> isContext [
	^ true
]

{ #category : #testing }
Context >> isDead [
	^ pc == nil
]

{ #category : #testing }
Context >> isBlockContext [
	^ closureOrNil ~~ nil
]

{ #category : #testing }
Context >> hasSender: aContext [
	| each |
	each := sender.
	[ each == nil ] whileFalse: [
		each == aContext ifTrue: [ ^ true ].
		each := each sender ].
	^ false
]

{ #category : #senders }
Context >> stackDo: aBlock [
	"Evaluate aBlock for me and each of my senders."
	| each |
	each := self.
	[ each == nil ] whileFalse: [
		aBlock value: each.
		each := each sender ]
]

{ #category : #senders }
Context >> stack [
	^ Array streamContents: [ :stream | self stackDo: [ :each | stream nextPut: each ] ]
]

{ #category : #senders }
Context >> findContextSuchThat: aBlock [
	self stackDo: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ].
	^ nil
]

{ #category : #senders }
Context >> swapSender: aContext [
	"Answer the sender that I had."
	| previous |
	previous := sender.
	sender := aContext.
	^ previous
]

{ #category : #senders }
Context >> terminate [
	sender := nil.
	pc := nil
]

{ #category : #senders }
Context >> terminateTo: aContext [
	"Make aContext my sender. The contexts between us end without running their unwind blocks."
	<primitive: 196>
	| each next |
	(self hasSender: aContext) ifTrue: [
		each := sender.
		[ each == aContext ] whileFalse: [
			next := each sender.
			each terminate.
			each := next ] ].
	sender := aContext
]

{ #category : #control }
Context >> return: anObject [
	"Return from me, an active context of this process, running the unwind blocks on the way."
	| caller |
	(caller := sender) ifNil: [ ^ self cannotReturn: anObject ].
	thisContext unwindTo: caller.
	^ anObject
]

{ #category : #control }
Context >> return [
	^ self return: receiver
]

{ #category : #control }
Context >> resume: anObject [
	"Continue in me as if the message that I am sending had answered anObject."
	pc ifNil: [ ^ self cannotReturn: anObject ].
	thisContext unwindTo: self.
	^ anObject
]

{ #category : #control }
Context >> returnEvaluating: aBlock [
	"Like return:, but find the value after unwinding, in the exception environment of my sender."
	| caller |
	(caller := sender) ifNil: [ ^ self cannotReturn: nil ].
	thisContext unwindTo: caller.
	^ aBlock value
]

{ #category : #control }
Context >> jump [
	"Continue in me with nothing pushed on my stack and no unwinding."
	Processor activeProcess continueIn: self waitingOn: nil
]

{ #category : #'virtual machine' }
Context >> aboutToReturn: anObject through: anUnwindContext [
	"A block is returning from its method, and an unwind block lies on the way."
	| home |
	home := self home.
	(self hasSender: home) ifFalse: [ ^ self cannotReturn: anObject ].
	home return: anObject
]

{ #category : #'virtual machine' }
Context >> cannotReturn: anObject [
	^ BlockCannotReturn new result: anObject; signal
]

{ #category : #'virtual machine' }
Context >> unusedBytecode [
	^ self error: 'Unknown bytecode in ' , self printString
]

{ #category : #printing }
Context >> printOn: aStream [
	method ifNil: [ ^ super printOn: aStream ].
	closureOrNil ifNotNil: [ aStream nextPutAll: '[] in ' ].
	aStream print: receiver class.
	receiver class == self methodClass ifFalse: [ aStream nextPut: $(; print: self methodClass; nextPut: $) ].
	aStream nextPutAll: '>>'; nextPutAll: self selector asString
]

{ #category : #printing }
Context >> printStackOn: aStream limit: count [
	self printStackOn: aStream limit: count omitting: [ :each | false ]
]

{ #category : #printing }
Context >> printStackOn: aStream limit: count omitting: aBlock [
	| remaining |
	remaining := count.
	self stackDo: [ :each |
		((HostLink isBoundary: each) or: [ aBlock value: each ]) ifFalse: [
			(remaining := remaining - 1) < 0 ifTrue: [ ^ self ].
			aStream nextPutAll: '  '; print: each.
			each sourceLocation ifNotNil: [ :location | aStream nextPutAll: ' ('; nextPutAll: location; nextPut: $) ].
			aStream lf ] ]
]

{ #category : #printing }
Context >> stackTrace [
	| depth |
	depth := 0.
	^ String streamContents: [ :stream |
		self printStackOn: stream limit: 60.
		(self findContextSuchThat: [ :each | (depth := depth + 1) > 60 ]) ifNotNil: [ stream nextPutAll: '  ...'; lf ] ]
]

{ #category : #private }
Context >> setSender: aContext receiver: anObject code: aCompiledCode closure: aClosure [
	sender := aContext.
	receiver := anObject.
	method := aCompiledCode.
	closureOrNil := aClosure.
	pc := aCompiledCode initialPC + (aCompiledCode hasPrimitive ifTrue: [ 3 ] ifFalse: [ 0 ]).
	stackp := 0.
	self stackp: aCompiledCode numTemps
]
