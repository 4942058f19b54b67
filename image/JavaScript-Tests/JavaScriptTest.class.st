"
The bridge as Smalltalk sees it, with JavaScript's globals. On a VM without one, each use must say so.
"
Class {
	#name : 'JavaScriptTest',
	#superclass : 'TestCase',
	#category : 'JavaScript-Tests'
}

{ #category : 'tests' }
JavaScriptTest >> withBridge: aBlock [
	HostLink isAttached ifTrue: [ ^ aBlock value ].
	self should: aBlock raise: Error withExceptionDo: [ :error |
		self assert: (error messageText includesSubstring: 'no JavaScript bridge') ]
]

{ #category : 'tests' }
JavaScriptTest >> testObjects [
	self assert: self js class equals: JSRoot.
	self withBridge: [ | object |
		object := JSObject from: { 'list' -> #( 1 2 ) } asDictionary.
		self assert: { self js JSON stringify: object. object list size. object list asSmalltalk } equals: #( '{"list":[1,2]}' 2 #( 1 2 ) ).
		self should: [ object missing ] raise: MessageNotUnderstood ]
]

{ #category : 'tests' }
JavaScriptTest >> testFunctionsAreBlocks [
	self withBridge: [ | function |
		function := self js Math at: 'abs'.
		self assert: { function class. #( -1 2 ) collect: function } equals: { JSFunction. #( 1 2 ) } ]
]

{ #category : 'tests' }
JavaScriptTest >> testThrowsAndRejectionsAreErrors [
	self withBridge: [
		self assert: (self js Promise resolve: 3) await equals: 3.
		self assert: ([ (self js Promise reject: 4) await ] on: JSError do: [ :error | error thrown ]) equals: 4.
		self assert: ([ self js JSON parse: '{' ] on: JSError do: [ :error | error thrown name ]) equals: 'SyntaxError' ]
]

{ #category : 'tests' }
JavaScriptTest >> js [
	"The global is made at start-up, after this has been compiled."
	^ Smalltalk at: #JS
]
