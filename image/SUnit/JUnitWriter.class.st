"
I write a TestResult in the JUnit XML format that build servers read.
"
Class {
	#name : #JUnitWriter,
	#superclass : #Object,
	#instVars : [
		'stream'
	],
	#category : #SUnit
}

{ #category : #'instance creation' }
JUnitWriter class >> on: aStream [
	^ self new setStream: aStream
]

{ #category : #writing }
JUnitWriter >> write: aResult [
	stream nextPutAll: '<?xml version="1.0" encoding="UTF-8"?>'; lf; nextPutAll: '<testsuite'.
	self
		attribute: 'name' value: 'SUnit';
		attribute: 'tests' value: aResult outcomes size;
		attribute: 'failures' value: aResult failureCount;
		attribute: 'errors' value: aResult errorCount;
		attribute: 'skipped' value: aResult skippedCount.
	stream nextPut: $>; lf.
	aResult outcomes do: [ :each | self writeOutcome: each ].
	stream nextPutAll: '</testsuite>'; lf
]

{ #category : #private }
JUnitWriter >> setStream: aStream [
	stream := aStream
]

{ #category : #private }
JUnitWriter >> writeOutcome: anOutcome [
	| element |
	stream nextPutAll: '  <testcase'.
	self
		attribute: 'classname' value: anOutcome test class name;
		attribute: 'name' value: anOutcome test selector;
		attribute: 'time' value: (anOutcome microseconds / 1000000 printShowingDecimalPlaces: 3).
	anOutcome status == #passed ifTrue: [ ^ stream nextPutAll: '/>'; lf ].
	element := anOutcome status == #failed ifTrue: [ #failure ] ifFalse: [ anOutcome status ].
	stream nextPutAll: '><'; nextPutAll: element.
	self attribute: 'message' value: anOutcome message.
	stream nextPut: $>.
	self text: anOutcome stackTrace.
	stream nextPutAll: '</'; nextPutAll: element; nextPutAll: '></testcase>'; lf
]

{ #category : #private }
JUnitWriter >> attribute: aString value: anObject [
	stream space; nextPutAll: aString; nextPutAll: '="'.
	self text: anObject asString.
	stream nextPut: $"
]

{ #category : #private }
JUnitWriter >> text: aString [
	aString do: [ :each |
		| code |
		code := (self isAllowed: each codePoint) ifTrue: [ each codePoint ] ifFalse: [ 16rFFFD ].
		(code < 32 or: [ code > 126 or: [ '<>&"' includes: each ] ])
			ifTrue: [ stream nextPutAll: '&#'; print: code; nextPut: $; ]
			ifFalse: [ stream nextPut: each ] ]
]

{ #category : #private }
JUnitWriter >> isAllowed: code [
	"XML cannot hold most control characters, or surrogates, even as references."
	^ (#(9 10 13) includes: code) or: [ (code between: 32 and: 16rD7FF) or: [
		(code between: 16rE000 and: 16rFFFD) or: [ code between: 16r10000 and: 16r10FFFF ] ] ]
]
