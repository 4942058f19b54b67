"
I am this image's side of its adapter in the wasmtalk host (host/dialects/built-in.ts): the messages that the host sends, and the way in which it learns of unhandled errors. On another VM there is no host, and errors are printed.
"
Class {
	#name : 'HostLink',
	#superclass : 'Object',
	#category : 'Host'
}

{ #category : 'testing' }
HostLink class >> isAttached [
	<primitive: 'primitiveIsAttached' module: 'HostLinkPlugin'>
	^ false
]

{ #category : 'testing' }
HostLink class >> isBoundary: aContext [
	"Whether aContext marks a call from the host. It has no class, selector or source."
	^ self isBoundaryMethod: aContext method
]

{ #category : 'requests' }
HostLink class >> evaluate: aString in: workspace names: names values: values [
	"The values are variables for this evaluation only."
	| scope |
	scope := names isEmpty ifTrue: [ workspace ] ifFalse: [ workspace copy ].
	1 to: names size do: [ :index | scope variableAt: (names at: index) put: (values at: index) ].
	^ scope evaluate: aString
]

{ #category : 'requests' }
HostLink class >> define: definition in: workspace [
	^ (SourceLoader on: workspace) define: definition
]

{ #category : 'requests' }
HostLink class >> snapshot [
	"In a process of its own, so that the saved image holds no call from the host."
	[ Smalltalk snapshot: true andQuit: false ] fork
]

{ #category : 'requests' }
HostLink class >> tests [
	"Answer { package. class. selector. seconds allowed } for each test."
	^ (TestSuite matching: '') tests asArray collect: [ :each |
		{ each class category. each class name. each selector. each class timeLimit ceiling } ]
]

{ #category : 'requests' }
HostLink class >> runTest: selector of: className within: milliseconds [
	"Answer { status. message. stack }."
	| test outcome |
	test := (Smalltalk classNamed: className) selector: selector asSymbol.
	outcome := TestRunner new timeLimit: milliseconds / 1000.0; outcomeOf: test.
	^ { outcome status. outcome message. outcome stackTrace }
]

{ #category : 'requests' }
HostLink class >> finishTests [
	(TestSuite matching: '') resetResources
]

{ #category : 'reporting' }
HostLink class >> report: anException [
	"End the host's call with anException, once its unwind blocks have run. An exception in a process
	that the image forked is reported from another process, so that the first can end in the usual way."
	| text stack boundary |
	self isAttached ifFalse: [ ^ Smalltalk printError: anException ].
	text := anException description.
	stack := self stackOf: anException.
	boundary := thisContext findContextSuchThat: [ :each | self isBoundary: each ].
	thisContext unwindTo: boundary.
	boundary ifNotNil: [ self stopFor: anException text: text stack: stack ].
	[ self stopFor: anException text: text stack: stack ] forkAt: Processor highestPriority.
	Processor terminateActive
]

{ #category : 'private' }
HostLink class >> stopFor: anException text: text stack: stack [
	"The host has a breakpoint here, and does not let the process go on."
	Smalltalk stderr showCr: text; showCr: stack
]

{ #category : 'private' }
HostLink class >> stackOf: anException [
	^ String streamContents: [ :stream |
		anException signalerContext ifNotNil: [ :top |
			top printStackOn: stream limit: 60 omitting: [ :each |
				(self isMachinery: each) or: [ each selector ~~ #DoIt and: [ self isMachinery: each sender ] ] ] ] ]
]

{ #category : 'private' }
HostLink class >> isMachinery: aContext [
	"The frames that only load or start the user's code."
	(aContext isNil or: [ self isBoundary: aContext ]) ifTrue: [ ^ false ].
	^ ({ self class. Compiler. CompilationUnit. SourceLoader. LateBinding } includes: aContext methodClass)
		or: [ #( compile:classified:at: valueWithReceiver:arguments: forBlock:priority: ) includes: aContext selector ]
]

{ #category : 'private' }
HostLink class >> isBoundaryMethod: aMethod [
	<primitive: 'primitiveIsBoundaryMethod' module: 'HostLinkPlugin'>
	^ false
]
