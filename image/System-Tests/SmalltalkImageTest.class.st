"
The globals and the facts that Smalltalk knows.
"
Class {
	#name : #SmalltalkImageTest,
	#superclass : #TestCase,
	#category : #'System-Tests'
}

{ #category : #running }
SmalltalkImageTest >> tearDown [
	Smalltalk removeKey: #ScratchGlobal ifAbsent: [ nil ]
]

{ #category : #tests }
SmalltalkImageTest >> testGlobals [
	self should: [ Smalltalk at: #ScratchGlobal ] raise: KeyNotFound.
	Smalltalk at: #ScratchGlobal put: 1.
	self assert: (Smalltalk at: #ScratchGlobal ifAbsentPut: [ 2 ]) equals: 1.
	self assert: (Smalltalk classNamed: 'ScratchGlobal') equals: nil.
	self should: [ Smalltalk at: 'ScratchGlobal' put: 1 ] raise: Error
]

{ #category : #tests }
SmalltalkImageTest >> testNameKeepsOneBinding [
	| binding |
	binding := Smalltalk undeclaredBindingOf: #ScratchGlobal.
	Smalltalk at: #ScratchGlobal put: 1.
	self assert: binding value equals: 1.
	Smalltalk removeKey: #ScratchGlobal.
	self assert: binding value equals: nil.
	Smalltalk at: #ScratchGlobal put: 2.
	self assert: binding value equals: 2
]

{ #category : #tests }
SmalltalkImageTest >> testVirtualMachine [
	self assert: Smalltalk wordSize equals: 8.
	self assert: (Smalltalk specialObjectsArray at: 9) identicalTo: Smalltalk.
	self assert: Smalltalk platformName equals: 'unix'.
	self assert: (Smalltalk vmParameterAt: 10000) equals: nil
]

{ #category : #tests }
SmalltalkImageTest >> testBadExitCodeIsRefused [
	self should: [ Smalltalk exit: 256 ] raise: Error
]

{ #category : #tests }
SmalltalkImageTest >> testTranscriptIsStandardOutput [
	self assert: Transcript identicalTo: Stdio stdout.
	self should: [ Stdio stdin nextPutAll: 'text' ] raise: FileError
]

{ #category : #tests }
SmalltalkImageTest >> testCommandLineSend [
	self assert: (CommandLine send: #('Object' 'flag:' 'argument')) equals: 0
]
