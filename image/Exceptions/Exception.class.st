"
An event that interrupts the normal flow, as in ANSI Smalltalk. A handler runs on top of the
stack that signalled, so it can resume. Which handler is running, and where it would resume, is
recorded in the stack (see Context>>handle:resumingAt:), so one exception can be signalled again
while it is being handled.
"
Class {
	#name : #Exception,
	#superclass : #Object,
	#instVars : [
		'messageText',
		'tag',
		'signalContext'
	],
	#category : #Exceptions
}

{ #category : #signalling }
Exception class >> signal [
	^ self new signal
]

{ #category : #signalling }
Exception class >> signal: aString [
	^ self new signal: aString
]

{ #category : #selecting }
Exception class >> , anExceptionSelector [
	^ ExceptionSet new add: self; add: anExceptionSelector; yourself
]

{ #category : #selecting }
Exception class >> - anExceptionSelector [
	^ (ExceptionSet new add: self; yourself) - anExceptionSelector
]

{ #category : #selecting }
Exception class >> handles: anException [
	^ anException class includesBehavior: self
]

{ #category : #accessing }
Exception >> messageText [
	^ messageText ifNil: [ self defaultMessageText ]
]

{ #category : #accessing }
Exception >> messageText: aString [
	messageText := aString
]

{ #category : #accessing }
Exception >> defaultMessageText [
	"What to say when the signaller gave no text."
	^ nil
]

{ #category : #accessing }
Exception >> description [
	^ self messageText ifNil: [ self class name asString ] ifNotNil: [ :text | self class name , ': ' , text asString ]
]

{ #category : #accessing }
Exception >> tag [
	^ tag ifNil: [ self messageText ]
]

{ #category : #accessing }
Exception >> tag: anObject [
	tag := anObject
]

{ #category : #accessing }
Exception >> signalerContext [
	"The context that asked for the signal. It is known only until the stack unwinds."
	^ signalContext ifNotNil: [
		signalContext findContextSuchThat: [ :each | each receiver ~~ self and: [ each receiver ~~ self class ] ] ]
]

{ #category : #accessing }
Exception >> receiver [
	^ self signalerContext ifNotNil: [ :context | context receiver ]
]

{ #category : #accessing }
Exception >> signaler [
	^ self receiver
]

{ #category : #accessing }
Exception >> stackTrace [
	^ self signalerContext ifNil: [ '' ] ifNotNil: [ :context | context stackTrace ]
]

{ #category : #testing }
Exception >> isResumable [
	^ true
]

{ #category : #testing }
Exception >> isNested [
	^ (self handlerContext sender handlerContextFor: self) notNil
]

{ #category : #signalling }
Exception >> signal [
	| handler |
	signalContext := thisContext.
	handler := signalContext handlerContextFor: self.
	handler ifNil: [ ^ self defaultAction ].
	handler return: (handler handle: self resumingAt: signalContext)
]

{ #category : #signalling }
Exception >> signal: aString [
	messageText := aString.
	^ self signal
]

{ #category : #signalling }
Exception >> defaultAction [
	^ UnhandledError signalFor: self
]

{ #category : #handling }
Exception >> return [
	self return: nil
]

{ #category : #handling }
Exception >> return: anObject [
	self handlerContext return: anObject
]

{ #category : #handling }
Exception >> retry [
	self retryUsing: self handlerContext receiver
]

{ #category : #handling }
Exception >> retryUsing: aBlock [
	self handlerContext retryHandlerUsing: aBlock
]

{ #category : #handling }
Exception >> resume [
	self resume: self defaultResumeValue
]

{ #category : #handling }
Exception >> resume: anObject [
	self isResumable ifFalse: [ ^ IllegalResumeAttempt signal: self class name , ' cannot be resumed' ].
	self resumeUnchecked: anObject
]

{ #category : #handling }
Exception >> resumeUnchecked: anObject [
	self resumptionContext return: anObject
]

{ #category : #handling }
Exception >> defaultResumeValue [
	^ nil
]

{ #category : #handling }
Exception >> pass [
	"Let the enclosing handlers decide; control does not come back."
	self resumeUnchecked: (self signalOutwardsResumingAt: self resumptionContext)
]

{ #category : #handling }
Exception >> outer [
	"Like pass, but if an enclosing handler resumes, answer its value here."
	^ self signalOutwardsResumingAt: thisContext
]

{ #category : #handling }
Exception >> resignalAs: anException [
	self resumptionContext returnEvaluating: [ anException signal ]
]

{ #category : #printing }
Exception >> printOn: aStream [
	aStream nextPutAll: self description
]

{ #category : #private }
Exception >> handlerContext [
	^ (thisContext handlingContextOf: self)
		ifNil: [ self error: self class name , ' is not being handled' ]
		ifNotNil: [ :handling | handling receiver ]
]

{ #category : #private }
Exception >> resumptionContext [
	(thisContext handlingContextOf: self) ifNotNil: [ :handling | ^ handling tempAt: 2 ].
	(thisContext hasSender: signalContext) ifFalse: [ self error: self class name , ' is not being signalled' ].
	^ signalContext
]

{ #category : #private }
Exception >> signalOutwardsResumingAt: aContext [
	| handler |
	handler := self handlerContext sender handlerContextFor: self.
	handler ifNil: [ ^ self defaultAction ].
	handler return: (handler handle: self resumingAt: aContext)
]
