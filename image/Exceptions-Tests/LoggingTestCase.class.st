"
A test that records the order in which things happen.
"
Class {
	#name : #LoggingTestCase,
	#superclass : #TestCase,
	#instVars : [
		'log'
	],
	#category : #'Exceptions-Tests'
}

{ #category : #accessing }
LoggingTestCase class >> isAbstract [
	^ self == LoggingTestCase
]

{ #category : #running }
LoggingTestCase >> setUp [
	log := OrderedCollection new
]

{ #category : #asserting }
LoggingTestCase >> assertLog: anArray [
	self assert: log asArray equals: anArray
]
