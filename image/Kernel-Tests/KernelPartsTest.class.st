"
Booleans, closures, compiled code and the helpers of classes, each by its own protocol.
"
Class {
	#name : 'KernelPartsTest',
	#superclass : 'TestCase',
	#category : 'Kernel-Tests'
}

{ #category : 'tests' }
KernelPartsTest >> testBooleansAndNilAnswerRealSends [
	"The compiler turns these into jumps, so only perform: reaches the methods."
	{ True -> #( 1 true ). False -> #( 2 2 ) } do: [ :each | | boolean |
		boolean := each key someInstance.
		self assert: { boolean perform: #ifTrue:ifFalse: with: [ 1 ] with: [ 2 ]. boolean perform: #or: with: [ 2 ] } equals: each value ].
	self assert: { nil perform: #ifNil:ifNotNil: with: [ 1 ] with: [ 2 ]. nil copy. true asInteger } equals: #( 1 nil 1 ).
	self should: [ UndefinedObject new ] raise: ShouldNotImplement
]

{ #category : 'tests' }
KernelPartsTest >> testClosuresAreFullBlocks [
	| block |
	block := [ :a | a ].
	self assert: { block class. block receiver. block isKindOf: BlockClosure } equals: { FullBlockClosure. self. true }.
	self assert: (block valueWithArguments: (OrderedCollection with: 4)) equals: 4.
	self should: [ block value ] raise: ArgumentsCountMismatch
]

{ #category : 'tests' }
KernelPartsTest >> testCompiledBlockKnowsItsMethod [
	| code |
	code := [ [ :a :b | #innermost ] ] value compiledBlock.
	self assert: { code class. code numArgs. code method } equals: { CompiledBlock. 2. thisContext method }.
	self assert: (code hasLiteral: #innermost).
	self should: [ CompiledCode new ] raise: ShouldNotImplement
]

{ #category : 'tests' }
KernelPartsTest >> testPragmasLiveInAMethodState [
	<sample: 1>
	| method state |
	method := thisContext method.
	state := method literalAt: method numLiterals - 1.
	self assert: { state class. state method. state selector. state pragmas first arguments }
		equals: { AdditionalMethodState. method. #testPragmasLiveInAMethodState. #( 1 ) }
]

{ #category : 'tests' }
KernelPartsTest >> testBehaviorAloneMakesInstances [
	| anonymous |
	anonymous := Behavior new superclass: Point methodDictionary: MethodDictionary new format: Point format; yourself.
	self assert: (anonymous basicNew respondsTo: #x).
	self assert: anonymous instSize equals: 2
]

{ #category : 'tests' }
KernelPartsTest >> testClassDescriptionServesBothSides [
	self assert: (Point class isKindOf: ClassDescription).
	self assert: { Point class instanceSide. Point classSide. Point instVarNames } equals: { Point. Point class. #( x y ) }.
	self assert: ((Point selectorsInProtocol: (Point protocolOfSelector: #x)) includes: #x)
]

{ #category : 'tests' }
KernelPartsTest >> testClassShape [
	| point longer |
	point := ClassShape of: Point.
	longer := point subshapeIn: Point type: nil names: #( z ).
	self assert: { longer allNames. longer extends: point. point extends: longer. longer hasLayoutOf: point } equals: #( #( x y z ) true false false ).
	self should: [ point subshapeIn: Point type: nil names: #( x ) ] raise: ClassDefinitionError.
	self should: [ point subshapeIn: Point type: #bytes names: #() ] raise: ClassDefinitionError
]

{ #category : 'tests' }
KernelPartsTest >> testReshaperChangesNothingUntilItCommits [
	| class instance reshaper |
	class := ClassBuilder new name: #ScratchShape; superclass: Object; instanceVariableNames: 'a'; build.
	[ instance := class new instVarNamed: 'a' put: 5; yourself.
	reshaper := ClassReshaper new plan: class shape: ((ClassShape of: Object) subshapeIn: Object type: nil names: #( b a )); yourself.
	self assert: class instVarNames equals: #( a ).
	reshaper commit.
	self assert: { instance instVarAt: 1. instance instVarAt: 2 } equals: #( nil 5 ) ] ensure: [ class removeFromSystem ]
]

{ #category : 'tests' }
KernelPartsTest >> testDeepCopierKeepsSharingAndCycles [
	| graph copy |
	graph := { 'text' copy. nil. nil. #symbol }.
	graph at: 2 put: graph first; at: 3 put: graph.
	copy := DeepCopier new copyOf: graph.
	self assert: { copy first == graph first. copy first == copy second. copy third == copy. copy last == #symbol } equals: #( false true true true )
]

{ #category : 'tests' }
KernelPartsTest >> testExceptionSet [
	| set |
	set := (ExceptionSet new add: Error; add: Warning; yourself) - ZeroDivide.
	self assert: ({ Error. Warning. ZeroDivide. Notification } collect: [ :each | set handles: each new ]) equals: #( true true false false )
]
