Extension { #name : #BlockClosure }

{ #category : #'*Exceptions' }
BlockClosure >> on: anExceptionSelector do: aHandlerBlock [
	"The primitive always fails: it marks this frame for the handler search, which reads both arguments."
	<primitive: 199>
	^ self value
]

{ #category : #'*Exceptions' }
BlockClosure >> on: firstSelector do: firstHandler on: secondSelector do: secondHandler [
	^ self on: firstSelector , secondSelector do: [ :exception |
		((firstSelector handles: exception) ifTrue: [ firstHandler ] ifFalse: [ secondHandler ]) cull: exception ]
]

{ #category : #'*Exceptions' }
BlockClosure >> ensure: aBlock [
	"The primitive always fails: it marks this frame for unwinding, which reads aBlock and started."
	<primitive: 198>
	| started result |
	result := self valueNoContextSwitch.
	started := true.
	aBlock value.
	^ result
]

{ #category : #'*Exceptions' }
BlockClosure >> ifCurtailed: aBlock [
	"Laid out like ensure:, since unwinding treats the two alike."
	<primitive: 198>
	| started |
	^ self valueNoContextSwitch
]

{ #category : #'*Exceptions' }
BlockClosure >> ifError: aBlock [
	^ self on: Error do: [ :error | aBlock cull: error description cull: error receiver ]
]

{ #category : #'*Exceptions' }
BlockClosure >> assert [
	self assert: self
]
