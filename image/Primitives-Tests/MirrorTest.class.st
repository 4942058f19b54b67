"
The primitives that take their subject as an argument send it nothing.
"
Class {
	#name : #MirrorTest,
	#superclass : #TestCase,
	#category : #'Primitives-Tests'
}

{ #category : #tests }
MirrorTest >> testInspectingAProxy [
	| proxy |
	proxy := RecordingProxy new.
	self assert: (Mirror classOf: proxy) equals: RecordingProxy.
	self assert: (Mirror sizeOf: proxy) equals: 0.
	self assert: (Mirror identityHashOf: proxy) equals: proxy identityHash.
	self assert: (Mirror is: proxy identicalTo: proxy).
	self deny: (Mirror is: proxy identicalTo: Mirror).
	self assertEmpty: (Mirror slotOf: proxy at: 1)
]

{ #category : #tests }
MirrorTest >> testElements [
	| array |
	array := Array new: 2.
	self assert: (Mirror elementOf: array at: 2 put: 7) equals: 7.
	self assert: { Mirror elementOf: array at: 2. Mirror sizeOf: array } equals: #(7 2)
]

{ #category : #tests }
MirrorTest >> testSlots [
	| point |
	point := 1 @ 2.
	Mirror slotOf: point at: 2 put: 5.
	self assert: point equals: 1 @ 5
]

{ #category : #tests }
MirrorTest >> testReadOnly [
	| object |
	object := Object new.
	Mirror set: object readOnly: true.
	self assert: (Mirror isReadOnly: object)
]

{ #category : #tests }
MirrorTest >> testSend [
	self assert: (Mirror send: LanguageChild new selector: #name arguments: #() lookupIn: LanguageParent) equals: #parent
]

{ #category : #tests }
MirrorTest >> testExecute [
	self assert: (Mirror receiver: 3 arguments: #(4) execute: SmallInteger >> #+) equals: 7
]

{ #category : #tests }
MirrorTest >> testTryPrimitive [
	self assert: (6 tryPrimitive: 9 withArgs: #(7)) equals: 42.
	self should: [ 6 tryPrimitive: 9 withArgs: #(nil) ] raise: PrimitiveFailed
]
