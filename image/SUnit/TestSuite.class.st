"
Tests that run together.
"
Class {
	#name : #TestSuite,
	#superclass : #Object,
	#instVars : [
		'name',
		'tests'
	],
	#category : #SUnit
}

{ #category : #'instance creation' }
TestSuite class >> named: aString [
	^ self new name: aString; yourself
]

{ #category : #'instance creation' }
TestSuite class >> matching: aPattern [
	"The tests whose package, or whose Class>>selector, contains aPattern, in which * stands for anything."
	| suite pattern |
	suite := self named: aPattern.
	pattern := '*' , aPattern , '*'.
	(TestCase allSubclasses asArray sort: [ :a :b | a name <= b name ]) do: [ :class |
		suite addTests: ((pattern match: (class category ifNil: [ '' ]))
			ifTrue: [ class suite tests ]
			ifFalse: [ class suite tests select: [ :each | pattern match: each printString ] ]) ].
	^ suite
]

{ #category : #initialization }
TestSuite >> initialize [
	tests := OrderedCollection new
]

{ #category : #accessing }
TestSuite >> name [
	^ name
]

{ #category : #accessing }
TestSuite >> name: aString [
	name := aString
]

{ #category : #accessing }
TestSuite >> tests [
	^ tests
]

{ #category : #accessing }
TestSuite >> addTest: aTestOrSuite [
	(aTestOrSuite isKindOf: TestSuite) ifTrue: [ self addTests: aTestOrSuite tests ] ifFalse: [ tests add: aTestOrSuite ]
]

{ #category : #accessing }
TestSuite >> addTests: aCollection [
	aCollection do: [ :each | self addTest: each ]
]

{ #category : #running }
TestSuite >> run [
	| result |
	result := TestResult new.
	self run: result.
	^ result
]

{ #category : #running }
TestSuite >> run: aResult [
	self runEachWith: [ :each | each run: aResult ]
]

{ #category : #running }
TestSuite >> runEachWith: aBlock [
	[ tests do: aBlock ] ensure: [ self resetResources ]
]

{ #category : #running }
TestSuite >> resetResources [
	tests do: [ :test | test class resources do: [ :each | each reset ] ]
]
