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

{ #category : 'tests' }
SmalltalkImageTest >> testOneImageAndItsDictionary [
	self assert: { SmalltalkImage current. Smalltalk globals class } equals: { Smalltalk. SystemDictionary }.
	self assert: ((Smalltalk allSendersOf: #allSendersOf:) includes: thisContext method)
]

{ #category : 'tests' }
SmalltalkImageTest >> testStandardStreamsStayOpen [
	| stream |
	stream := StandardStream number: 2.
	stream close.
	self assert: { stream closed. stream printString } equals: #( false 'Smalltalk stderr' )
]

{ #category : 'tests' }
SmalltalkImageTest >> testEnvironment [
	self assert: (Smalltalk os environment at: 'PATH') notEmpty.
	self should: [ OSEnvironment current at: 'NO SUCH VARIABLE' ] raise: KeyNotFound
]

{ #category : 'tests' }
SmalltalkImageTest >> testFinalizerRunsExecutors [
	| done |
	done := Semaphore new.
	[ WeakRegistry default add: Object new executor: (ObjectFinalizer receiver: done selector: #signal) ] value.
	Smalltalk garbageCollect.
	done wait.
	self assert: Finalizer nextMourner equals: nil
]
