"
ensure: and ifCurtailed:.
"
Class {
	#name : #UnwindTest,
	#superclass : #LoggingTestCase,
	#category : #'Exceptions-Tests'
}

{ #category : #tests }
UnwindTest >> testEnsureAnswersTheProtectedValue [
	self assert: ([ 1 ] ensure: [ log add: 2 ]) equals: 1.
	self assertLog: #(2)
]

{ #category : #tests }
UnwindTest >> testIfCurtailedOnlyWhenCutShort [
	self assert: ([ 1 ] ifCurtailed: [ log add: #normal ]) equals: 1.
	[ [ Error signal ] ifCurtailed: [ log add: #curtailed ] ] on: Error do: [ nil ].
	self assertLog: #(curtailed)
]

{ #category : #tests }
UnwindTest >> testResumingUnwindsNothing [
	[ [ Warning signal. log add: #resumed ] ifCurtailed: [ log add: #curtailed ] ] on: Warning do: [ :each | each resume ].
	self assertLog: #(resumed)
]

{ #category : #tests }
UnwindTest >> testResumingUnwindsTheHandler [
	[ Warning signal. log add: #resumed ] on: Warning do: [ :each | [ each resume ] ensure: [ log add: #handler ] ].
	self assertLog: #(handler resumed)
]

{ #category : #tests }
UnwindTest >> testUnwindBlockThatFailsRunsOnce [
	[ [ [ Error signal: 'first' ] ensure: [ log add: #inner. Error signal: 'second' ] ] ensure: [ log add: #outer ] ]
		on: Error
		do: [ :error | log add: error messageText ].
	self assertLog: #('first' #inner 'second' #outer)
]

{ #category : #tests }
UnwindTest >> testUnwindBlockDoesNotSeeHandlersInsideIt [
	[ [ [ [ Error signal ] on: Warning do: [ log add: #inside ] ] ensure: [ Warning signal ] ]
		on: Warning
		do: [ :each | log add: #outside. each resume ] ] on: Error do: [ nil ].
	self assertLog: #(outside)
]

{ #category : #tests }
UnwindTest >> testManyNestedBlocks [
	[ self nest: 2000 ] on: Error do: [ nil ].
	self assertLog: (1 to: 2000) asArray
]

{ #category : #private }
UnwindTest >> nest: depth [
	depth = 0 ifTrue: [ Error signal ].
	[ self nest: depth - 1 ] ensure: [ log add: depth ]
]
