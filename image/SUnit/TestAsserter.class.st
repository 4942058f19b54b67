"
The assertions that tests and their resources make.
"
Class {
	#name : #TestAsserter,
	#superclass : #Object,
	#category : #SUnit
}

{ #category : #asserting }
TestAsserter >> assert: aBooleanOrBlock description: aStringOrBlock [
	aBooleanOrBlock value == true ifFalse: [ self fail: aStringOrBlock value ]
]

{ #category : #asserting }
TestAsserter >> deny: aBooleanOrBlock [
	self deny: aBooleanOrBlock description: 'Denial failed'
]

{ #category : #asserting }
TestAsserter >> deny: aBooleanOrBlock description: aStringOrBlock [
	self assert: aBooleanOrBlock value == false description: aStringOrBlock
]

{ #category : #asserting }
TestAsserter >> assert: actual equals: expected [
	actual = expected ifFalse: [ self failGot: actual expected: '' value: expected ]
]

{ #category : #asserting }
TestAsserter >> deny: actual equals: unexpected [
	actual = unexpected ifTrue: [ self failGot: actual expected: 'anything but ' value: unexpected ]
]

{ #category : #asserting }
TestAsserter >> assert: actual identicalTo: expected [
	actual == expected ifFalse: [ self failGot: actual expected: 'the very object ' value: expected ]
]

{ #category : #asserting }
TestAsserter >> deny: actual identicalTo: unexpected [
	actual == unexpected ifTrue: [ self failGot: actual expected: 'an object other than ' value: unexpected ]
]

{ #category : #asserting }
TestAsserter >> assert: actual closeTo: expected [
	(actual closeTo: expected) ifFalse: [ self failGot: actual expected: 'about ' value: expected ]
]

{ #category : #asserting }
TestAsserter >> assertEmpty: aCollection [
	self assert: aCollection isEmpty description: [ aCollection printString , ' is not empty' ]
]

{ #category : #asserting }
TestAsserter >> denyEmpty: aCollection [
	self deny: aCollection isEmpty description: 'The collection is empty'
]

{ #category : #asserting }
TestAsserter >> assertCollection: actual equals: expected [
	self assert: actual equals: expected
]

{ #category : #asserting }
TestAsserter >> assertCollection: actual hasSameElements: expected [
	(actual size = expected size and: [ actual allSatisfy: [ :each | (actual occurrencesOf: each) = (expected occurrencesOf: each) ] ])
		ifFalse: [ self failGot: actual expected: 'the elements of ' value: expected ]
]

{ #category : #asserting }
TestAsserter >> should: aBlock [
	self assert: aBlock
]

{ #category : #asserting }
TestAsserter >> shouldnt: aBlock [
	self deny: aBlock
]

{ #category : #asserting }
TestAsserter >> should: aBlock raise: anExceptionSelector [
	self should: aBlock raise: anExceptionSelector withExceptionDo: [ :exception | nil ]
]

{ #category : #asserting }
TestAsserter >> should: aBlock raise: anExceptionSelector withExceptionDo: checkBlock [
	aBlock on: anExceptionSelector do: [ :exception | checkBlock value: exception. ^ self ].
	self fail: 'Expected ' , anExceptionSelector printString , ' to be signalled'
]

{ #category : #asserting }
TestAsserter >> shouldnt: aBlock raise: anExceptionSelector [
	aBlock on: anExceptionSelector do: [ :exception | self fail: 'Did not expect ' , exception description ]
]

{ #category : #asserting }
TestAsserter >> fail [
	self fail: 'Failed'
]

{ #category : #asserting }
TestAsserter >> fail: aString [
	TestFailure signal: aString
]

{ #category : #skipping }
TestAsserter >> skip [
	self skip: 'Skipped'
]

{ #category : #skipping }
TestAsserter >> skip: aString [
	TestSkipped signal: aString
]

{ #category : #skipping }
TestAsserter >> requireCompiler [
	Compiler isAvailable ifFalse: [ self skip: 'Needs the compiler primitive' ]
]

{ #category : #private }
TestAsserter >> failGot: actual expected: aString value: expected [
	self fail: 'Expected ' , aString , (expected printStringLimitedTo: 500) , ' but got ' , (actual printStringLimitedTo: 500)
]

{ #category : #asserting }
TestAsserter >> assert: aBooleanOrBlock [
	self assert: aBooleanOrBlock description: 'Assertion failed'
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAll: expected [
	(actual includesAll: expected) ifFalse: [ self failGot: actual expected: 'at least ' value: expected ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: anExceptionSelector description: aString [
	aBlock on: anExceptionSelector do: [ :exception | ^ self ].
	self fail: aString
]
