"
What the virtual machine does with unusual method dictionaries, and when they change.
"
Class {
	#name : #LookupTest,
	#superclass : #TestCase,
	#instVars : [
		'class'
	],
	#category : #'Primitives-Tests'
}

{ #category : #running }
LookupTest >> setUp [
	class := LanguageParent newAnonymousSubclass
]

{ #category : #tests }
LookupTest >> testObjectAsMethod [
	| instance |
	class addSelector: #add:to: withMethod: PrimitiveSubject new.
	instance := class new.
	3 timesRepeat: [ self assert: (instance add: 1 to: 2) equals: { #add:to:. #(1 2). instance } ].
	self assert: (instance perform: #add:to: with: 3 with: 4) second equals: #(3 4)
]

{ #category : #tests }
LookupTest >> testOverridingAndRemovingReachAHotSite [
	| instance names |
	instance := class new.
	names := Bag new.
	1 to: 6000 do: [ :each |
		names add: instance describe.
		each = 3000 ifTrue: [ class addSelector: #name withMethod: LanguageChild >> #name ].
		each = 5000 ifTrue: [ class removeSelector: #name ] ].
	self assert: (names occurrencesOf: #child) equals: 2000
]

{ #category : #tests }
LookupTest >> testChangingTheSuperclass [
	| instance |
	instance := class new.
	self assert: instance name equals: #parent.
	class superclass: LanguageChild.
	self assert: instance name equals: #child
]

{ #category : #tests }
LookupTest >> testChangingTheClassOfAnInstance [
	| instance |
	instance := LanguageParent new.
	instance primitiveChangeClassTo: LanguageChild new.
	self assert: instance name equals: #child.
	class adoptInstance: instance.
	self assert: instance class equals: class.
	self should: [ Array adoptInstance: 'bytes' copy ] raise: PrimitiveFailed
]

{ #category : #tests }
LookupTest >> testCannotInterpret [
	| instance |
	instance := class new.
	class superclass: LanguageParent methodDictionary: nil format: class format.
	self should: [ instance describe ] raise: MessageNotUnderstood withExceptionDo: [ :error |
		class superclass: LanguageParent methodDictionary: MethodDictionary new format: class format.
		self assert: error message selector equals: #describe ]
]

{ #category : #tests }
LookupTest >> testMethodAssembledByHand [
	| method |
	method := CompiledMethod newMethod: 2 header: SmallInteger minVal + 3.
	method literalAt: 1 put: 'first'; literalAt: 2 put: #answer; literalAt: 3 put: class binding.
	"Push literal 0, return the top of the stack."
	method at: method initialPC put: 16r20; at: method initialPC + 1 put: 16r5C.
	class addSelector: #answer withMethod: method.
	self assert: class new answer equals: 'first'
]
