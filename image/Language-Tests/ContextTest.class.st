"
Activations as objects: reading and writing live frames, and building, leaving and resuming them.
"
Class {
	#name : #ContextTest,
	#superclass : #TestCase,
	#category : #'Language-Tests'
}

{ #category : #tests }
ContextTest >> testThisContext [
	self assert: thisContext identicalTo: thisContext.
	self assert: thisContext receiver identicalTo: self.
	self assert: thisContext selector equals: #testThisContext.
	self assert: thisContext home identicalTo: thisContext.
	self assert: thisContext closure equals: nil
]

{ #category : #tests }
ContextTest >> testSender [
	self assert: self caller identicalTo: thisContext
]

{ #category : #tests }
ContextTest >> testBlockContext [
	| outer block |
	outer := thisContext.
	block := [ { thisContext home. thisContext sender. thisContext closure. thisContext outerContext } ].
	self assert: block value equals: { outer. outer. block. outer }
]

{ #category : #tests }
ContextTest >> testPrinting [
	self assert: thisContext printString equals: 'ContextTest>>testPrinting'.
	self assert: [ thisContext printString ] value equals: '[] in ContextTest>>testPrinting'.
	self assert: (3 in: [ :each | thisContext sender printString ]) equals: 'SmallInteger(Object)>>in:'
]

{ #category : #tests }
ContextTest >> testStackTraceHasFileAndLine [
	| line |
	line := thisContext stackTrace lines first.
	self assert: ('  ContextTest>>testStackTraceHasFileAndLine (*ContextTest.class.st:*)' match: line) description: line
]

{ #category : #tests }
ContextTest >> testReadTemporaries [
	| first second |
	first := 3.
	second := 4.
	self assert: { thisContext tempAt: 1. thisContext tempAt: 2 } equals: { first. second }.
	self should: [ thisContext tempAt: 50 ] raise: SubscriptOutOfBounds
]

{ #category : #tests }
ContextTest >> testWriteTemporaryOfCaller [
	| local |
	local := 1.
	self setFirstTemporaryOfCaller: 2.
	self assert: local equals: 2
]

{ #category : #tests }
ContextTest >> testWriteTemporaryInHotLoop [
	| total |
	total := 0.
	1 to: 5000 do: [ :each |
		total := total + 1.
		each = 4000 ifTrue: [ self setFirstTemporaryOfCaller: 0.5 ] ].
	self assert: total equals: 1000.5
]

{ #category : #tests }
ContextTest >> testContextOutlivesItsActivation [
	| context |
	context := self contextWith: 7.
	self assert: context isDead.
	self assert: context sender equals: nil.
	self assert: context arguments equals: #(7).
	self deny: thisContext isDead
]

{ #category : #tests }
ContextTest >> testPcAdvancesWithinTheMethod [
	| before after |
	before := self caller pc.
	after := self caller pc.
	self assert: before < after.
	self assert: (after between: thisContext method initialPC and: thisContext method endPC)
]

{ #category : #tests }
ContextTest >> testLongSenderChain [
	self assert: (self stackSizeAfter: 5000) - (self stackSizeAfter: 0) equals: 5000
]

{ #category : #tests }
ContextTest >> testReturn [
	self assert: self returnEarly equals: #early
]

{ #category : #tests }
ContextTest >> testResume [
	self assert: (self resume: thisContext) + 1 equals: 42
]

{ #category : #tests }
ContextTest >> testDeadContextCannotContinue [
	self should: [ (self contextWith: 1) return: 2 ] raise: BlockCannotReturn.
	self should: [ (self contextWith: 1) resume: 2 ] raise: BlockCannotReturn
]

{ #category : #tests }
ContextTest >> testReturnToDeadCallerIsRefusedToTheReturner [
	| returner |
	returner := [ self callEndingCallerWith: 7 ] on: BlockCannotReturn do: [ :error | error signalerContext sender ].
	self assert: returner selector equals: #endCaller:with:.
	self assert: returner receiver identicalTo: self
]

{ #category : #tests }
ContextTest >> testTerminateToEndsTheContextsBetween [
	| skipped |
	skipped := self skipBackTo: thisContext.
	self assert: skipped isDead
]

{ #category : #tests }
ContextTest >> testHandMadeMethodContextRuns [
	| context |
	context := Context sender: thisContext receiver: self method: ContextTest >> #sumOf:and: arguments: #(3 4).
	self assert: (self activate: context) equals: 7
]

{ #category : #tests }
ContextTest >> testHandMadeBlockContextRuns [
	| captured |
	captured := 20.
	self assert: (self activate: ([ captured + 1 ] asContextWithSender: thisContext)) equals: 21
]

{ #category : #tests }
ContextTest >> testStackOfHandMadeContext [
	| context |
	context := [ nil ] asContext.
	context push: 1; push: 2.
	self assert: { context size. context pop. context top. context size } equals: #(2 2 1 1)
]

{ #category : #tests }
ContextTest >> testCopyIsAContinuation [
	| rounds saved answer |
	rounds := OrderedCollection new.
	saved := Array new: 1.
	answer := self captureCallerInto: saved.
	rounds add: answer.
	answer < 3 ifTrue: [ self continue: saved first copy with: answer + 1 ].
	self assert: rounds asArray equals: #(1 2 3)
]

{ #category : #tests }
ContextTest >> testCoroutinesBySwappingSenders [
	| other seen |
	seen := OrderedCollection new.
	other := Array new: 1.
	other at: 1 put: [ 1 to: 3 do: [ :each | seen add: each. self switch: other ] ] asContext.
	self start: other.
	2 timesRepeat: [ seen add: #main. self switch: other ].
	self assert: seen asArray equals: #(1 main 2 main 3)
]

{ #category : #private }
ContextTest >> caller [
	^ thisContext sender
]

{ #category : #private }
ContextTest >> contextWith: anObject [
	^ thisContext
]

{ #category : #private }
ContextTest >> sumOf: first and: second [
	^ first + second
]

{ #category : #private }
ContextTest >> setFirstTemporaryOfCaller: anObject [
	thisContext sender tempAt: 1 put: anObject
]

{ #category : #private }
ContextTest >> stackSizeAfter: depth [
	^ depth = 0 ifTrue: [ thisContext stack size ] ifFalse: [ self stackSizeAfter: depth - 1 ]
]

{ #category : #private }
ContextTest >> returnEarly [
	#(1) do: [ :each | thisContext home return: #early ].
	^ #late
]

{ #category : #private }
ContextTest >> resume: aContext [
	aContext resume: 41.
	^ 0
]

{ #category : #private }
ContextTest >> skipBackTo: aContext [
	^ 1 in: [ :each | | skipped | skipped := thisContext sender. thisContext terminateTo: aContext. skipped ]
]

{ #category : #private }
ContextTest >> activate: aContext [
	aContext jump
]

{ #category : #private }
ContextTest >> captureCallerInto: anArray [
	anArray at: 1 put: thisContext sender copy.
	^ 1
]

{ #category : #private }
ContextTest >> continue: aContext with: anObject [
	thisContext swapSender: aContext.
	^ anObject
]

{ #category : #private }
ContextTest >> switch: anArray [
	anArray at: 1 put: (thisContext swapSender: anArray first)
]

{ #category : #private }
ContextTest >> start: anArray [
	| first |
	first := anArray first.
	anArray at: 1 put: thisContext sender.
	first jump
]

{ #category : #private }
ContextTest >> callEndingCallerWith: anObject [
	self endCaller: thisContext with: anObject.
	^ #wentOn
]

{ #category : #private }
ContextTest >> endCaller: aContext with: anObject [
	"It never asks for a context of its own."
	aContext instVarAt: 2 put: nil.
	^ anObject
]
