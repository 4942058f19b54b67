Extension { #name : #Context }

{ #category : #'*Exceptions' }
Context >> findNextHandlerContextStarting [
	"The nearest context marked with primitive 199, starting with me."
	<primitive: 197>
	^ self findContextSuchThat: [ :each | each method primitive = 199 ]
]

{ #category : #'*Exceptions' }
Context >> findNextUnwindContextUpTo: aContext [
	"The nearest context marked with primitive 198 that lies strictly between me and aContext."
	<primitive: 195>
	| each |
	each := sender.
	[ each == nil or: [ each == aContext ] ] whileFalse: [
		each method primitive = 198 ifTrue: [ ^ each ].
		each := each sender ].
	^ nil
]

{ #category : #'*Exceptions' }
Context >> handlerContextFor: anException [
	"The nearest on:do: that handles anException. A running handler block sees only the handlers
	outside its own on:do:, which is the receiver of the frame that runs it."
	| each |
	each := self.
	[ each == nil or: [ (each := each findNextHandlerContextStarting) == nil ] ] whileFalse: [
		each receiver class == Context
			ifTrue: [ each := each receiver ]
			ifFalse: [ ((each tempAt: 1) handles: anException) ifTrue: [ ^ each ] ].
		each := each sender ].
	^ nil
]

{ #category : #'*Exceptions' }
Context >> handle: anException resumingAt: aContext [
	"Run the handler block of this on:do: context. The mark lets searches find this frame."
	<primitive: 199>
	^ (self tempAt: 2) cull: anException
]

{ #category : #'*Exceptions' }
Context >> handlingContextOf: anException [
	"The nearest frame of handle:resumingAt: for anException, or nil."
	| each |
	each := self.
	[ each == nil or: [ (each := each findNextHandlerContextStarting) == nil ] ] whileFalse: [
		(each tempAt: 1) == anException ifTrue: [ ^ each ].
		each := each sender ].
	^ nil
]

{ #category : #'*Exceptions' }
Context >> retryHandlerUsing: aBlock [
	"Replace this on:do: with one for aBlock. The frame of an earlier retry goes too, so that
	retrying does not deepen the stack."
	| selector handler caller |
	selector := self tempAt: 1.
	handler := self tempAt: 2.
	caller := sender method == thisContext method ifTrue: [ sender sender ] ifFalse: [ sender ].
	thisContext unwindTo: caller.
	^ aBlock on: selector do: handler
]

{ #category : #'*Exceptions' }
Context >> unwindTo: aContext [
	"Make aContext my sender, running the unwind blocks between us. The frames above each one are
	dropped first, so that it sees the handlers that its ensure: saw."
	| each |
	[ (each := self findNextUnwindContextUpTo: aContext) == nil ] whileFalse: [
		self terminateTo: each.
		(each tempAt: 2) ifNil: [
			each tempAt: 2 put: true.
			(each tempAt: 1) value ].
		self terminateTo: each sender ].
	self terminateTo: aContext
]

{ #category : #'*Exceptions' }
Context >> outermostRunningUnwindContext [
	| each found |
	each := self.
	(method primitive = 198 and: [ (self tempAt: 2) == true ]) ifTrue: [ found := self ].
	[ (each := each findNextUnwindContextUpTo: nil) == nil ] whileFalse: [
		(each tempAt: 2) == true ifTrue: [ found := each ] ].
	^ found
]
