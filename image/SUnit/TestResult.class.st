"
The outcomes of a run of tests.
"
Class {
	#name : #TestResult,
	#superclass : #Object,
	#instVars : [
		'outcomes'
	],
	#category : #SUnit
}

{ #category : #exceptions }
TestResult class >> error [
	"Portable tests write: self should: [ ... ] raise: TestResult error."
	^ Error
]

{ #category : #exceptions }
TestResult class >> failure [
	^ TestFailure
]

{ #category : #initialization }
TestResult >> initialize [
	outcomes := OrderedCollection new
]

{ #category : #accessing }
TestResult >> outcomes [
	^ outcomes
]

{ #category : #accessing }
TestResult >> add: anOutcome [
	^ outcomes add: anOutcome
]

{ #category : #accessing }
TestResult >> passed [
	^ self testsThatEnded: #passed
]

{ #category : #accessing }
TestResult >> failures [
	^ self testsThatEnded: #failed
]

{ #category : #accessing }
TestResult >> errors [
	^ self testsThatEnded: #error
]

{ #category : #accessing }
TestResult >> skipped [
	^ self testsThatEnded: #skipped
]

{ #category : #accessing }
TestResult >> defects [
	^ self failures , self errors
]

{ #category : #accessing }
TestResult >> runCount [
	^ outcomes size - self skippedCount
]

{ #category : #accessing }
TestResult >> passedCount [
	^ self passed size
]

{ #category : #accessing }
TestResult >> failureCount [
	^ self failures size
]

{ #category : #accessing }
TestResult >> errorCount [
	^ self errors size
]

{ #category : #accessing }
TestResult >> skippedCount [
	^ self skipped size
]

{ #category : #accessing }
TestResult >> exitCode [
	"A run in which no test matched has not succeeded."
	^ (self hasPassed and: [ outcomes notEmpty ]) ifTrue: [ 0 ] ifFalse: [ 1 ]
]

{ #category : #testing }
TestResult >> hasPassed [
	^ self defects isEmpty
]

{ #category : #testing }
TestResult >> hasFailures [
	^ self failures notEmpty
]

{ #category : #testing }
TestResult >> hasErrors [
	^ self errors notEmpty
]

{ #category : #printing }
TestResult >> printOn: aStream [
	aStream print: self passedCount; nextPutAll: ' passed, '; print: self defects size; nextPutAll: ' failed'
]

{ #category : #private }
TestResult >> testsThatEnded: aStatus [
	^ (outcomes select: [ :each | each status == aStatus ]) collect: [ :each | each test ]
]
