"
Something costly that many tests share. It is set up when first asked for, and torn down when the
suite has run.
"
Class {
	#name : #TestResource,
	#superclass : #TestAsserter,
	#classInstVars : [
		'current'
	],
	#category : #SUnit
}

{ #category : #accessing }
TestResource class >> current [
	^ current ifNil: [ current := self new setUp; yourself ]
]

{ #category : #accessing }
TestResource class >> reset [
	current ifNotNil: [ :resource | current := nil. resource tearDown ]
]

{ #category : #running }
TestResource >> setUp [
	"Take what I stand for."
]

{ #category : #running }
TestResource >> tearDown [
	"Release it."
]
