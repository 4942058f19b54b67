"
The class of Smalltalk: the global variables, the life of the image from launch to exit, and
what the virtual machine knows about memory and the world. The globals start as a plain Array of
bindings, and are hashed when first searched.
"
Class {
	#name : #SmalltalkImage,
	#superclass : #Object,
	#instVars : [
		'globals',
		'classesToInitialize',
		'undeclared',
		'wordSize',
		'session',
		'arguments',
		'standardStreams',
		'unhandledErrorHandler',
		'startUpList'
	],
	#category : #System
}

{ #category : #'instance creation' }
SmalltalkImage class >> new [
	^ self shouldNotImplement
]

{ #category : #accessing }
SmalltalkImage class >> current [
	^ Smalltalk
]

{ #category : #globals }
SmalltalkImage >> globals [
	| table |
	globals class == Array ifFalse: [ ^ globals ].
	table := SystemDictionary new: globals size * 2.
	globals do: [ :each | table add: each ].
	^ globals := table
]

{ #category : #globals }
SmalltalkImage >> at: aSymbol [
	^ self globals at: aSymbol
]

{ #category : #globals }
SmalltalkImage >> at: aSymbol put: anObject [
	^ self globals at: aSymbol put: anObject
]

{ #category : #globals }
SmalltalkImage >> at: aSymbol ifAbsent: aBlock [
	^ self globals at: aSymbol ifAbsent: aBlock
]

{ #category : #globals }
SmalltalkImage >> at: aSymbol ifAbsentPut: aBlock [
	^ self at: aSymbol ifAbsent: [ self at: aSymbol put: aBlock value ]
]

{ #category : #globals }
SmalltalkImage >> at: aSymbol ifPresent: aBlock [
	^ self globals at: aSymbol ifPresent: aBlock
]

{ #category : #globals }
SmalltalkImage >> at: aSymbol ifPresent: presentBlock ifAbsent: absentBlock [
	^ self globals at: aSymbol ifPresent: presentBlock ifAbsent: absentBlock
]

{ #category : #globals }
SmalltalkImage >> includesKey: aSymbol [
	^ self globals includesKey: aSymbol
]

{ #category : #globals }
SmalltalkImage >> keys [
	^ self globals keys
]

{ #category : #globals }
SmalltalkImage >> removeKey: aSymbol [
	^ self removeKey: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol ]
]

{ #category : #globals }
SmalltalkImage >> removeKey: aSymbol ifAbsent: aBlock [
	^ (self includesKey: aSymbol) ifTrue: [ self globals undeclare: aSymbol ] ifFalse: [ aBlock value ]
]

{ #category : #globals }
SmalltalkImage >> bindingOf: aSymbol [
	^ self globals bindingOf: aSymbol
]

{ #category : #globals }
SmalltalkImage >> undeclared [
	"The bindings that methods use although no global has that name."
	^ undeclared ifNil: [ undeclared := IdentityDictionary new ]
]

{ #category : #globals }
SmalltalkImage >> undeclaredBindingOf: aSymbol [
	^ self undeclared associationAt: aSymbol ifAbsent: [ self undeclared add: aSymbol -> nil ]
]

{ #category : #classes }
SmalltalkImage >> allClasses [
	^ self globals allClasses
]

{ #category : #classes }
SmalltalkImage >> allClassesDo: aBlock [
	self allClasses do: aBlock
]

{ #category : #classes }
SmalltalkImage >> classNames [
	^ self allClasses collect: [ :each | each name ]
]

{ #category : #classes }
SmalltalkImage >> classNamed: aString [
	^ self at: aString asSymbol ifPresent: [ :global | global isClass ifTrue: [ global ] ]
]

{ #category : #classes }
SmalltalkImage >> hasClassNamed: aString [
	^ (self classNamed: aString) notNil
]

{ #category : #classes }
SmalltalkImage >> allImplementorsOf: aSelector [
	^ Array streamContents: [ :stream |
		self allClassesDo: [ :class |
			{ class. class class } do: [ :each | each methodDictionary at: aSelector ifPresent: [ :method | stream nextPut: method ] ] ] ]
]

{ #category : #'starting and stopping' }
SmalltalkImage >> launch [
	"Where the first process of a new image starts."
	self startSession.
	Transcript := self stdout.
	Processor startIdleProcess.
	Finalizer start.
	OutOfMemory startWatching.
	classesToInitialize do: [ :each | each initialize ].
	classesToInitialize := nil.
	CommandLine start.
	Processor terminateActive
]

{ #category : #'starting and stopping' }
SmalltalkImage >> snapshot: save andQuit: quit [
	"Answer true in the image that resumes from the snapshot, and false in the one that wrote it."
	| resuming |
	self startUpList reverseDo: [ :each | self notify: each of: #shutDown: with: quit ].
	resuming := save and: [ self writeSnapshot ].
	(quit and: [ resuming not ]) ifTrue: [ self quitPrimitive: 0 ].
	self startUpList do: [ :each | self notify: each of: #startUp: with: resuming ].
	resuming ifTrue: [ CommandLine start ].
	^ resuming
]

{ #category : #'starting and stopping' }
SmalltalkImage >> saveSession [
	^ self snapshot: true andQuit: false
]

{ #category : #'starting and stopping' }
SmalltalkImage >> saveAs: aPath [
	self imageName: ((aPath endsWith: '.image') ifTrue: [ aPath ] ifFalse: [ aPath , '.image' ]).
	^ self saveSession
]

{ #category : #'starting and stopping' }
SmalltalkImage >> exit: aStatus [
	(aStatus isInteger and: [ aStatus between: 0 and: 255 ]) ifFalse: [
		^ self error: 'An exit code must be an integer from 0 to 255' ].
	self startUpList reverseDo: [ :each | self notify: each of: #shutDown: with: true ].
	self quitPrimitive: aStatus
]

{ #category : #'starting and stopping' }
SmalltalkImage >> exitSuccess [
	self exit: 0
]

{ #category : #'starting and stopping' }
SmalltalkImage >> exitFailure [
	self exit: 1
]

{ #category : #'starting and stopping' }
SmalltalkImage >> quit [
	self exit: 0
]

{ #category : #'starting and stopping' }
SmalltalkImage >> quitPrimitive [
	self quitPrimitive: 0
]

{ #category : #'starting and stopping' }
SmalltalkImage >> quitPrimitive: aStatus [
	<primitive: 113>
	^ self primitiveFailed
]

{ #category : #'starting and stopping' }
SmalltalkImage >> session [
	"An object that is replaced each time that the image starts."
	^ session
]

{ #category : #'starting and stopping' }
SmalltalkImage >> startUpList [
	^ startUpList ifNil: [ #() ]
]

{ #category : #'starting and stopping' }
SmalltalkImage >> addToStartUpList: anObject [
	"anObject gets shutDown: before a snapshot or exit and startUp: after a snapshot, if it understands them."
	startUpList := (self startUpList copyWithout: anObject) copyWith: anObject
]

{ #category : #'starting and stopping' }
SmalltalkImage >> removeFromStartUpList: anObject [
	startUpList := self startUpList copyWithout: anObject
]

{ #category : #errors }
SmalltalkImage >> unhandledErrorHandler [
	^ unhandledErrorHandler ifNil: [ [ :exception | HostLink report: exception ] ]
]

{ #category : #errors }
SmalltalkImage >> unhandledErrorHandler: aBlock [
	"aBlock gets each exception that nothing handles, before its process ends. nil restores the default."
	unhandledErrorHandler := aBlock
]

{ #category : #errors }
SmalltalkImage >> reportUnhandled: anException [
	[ self unhandledErrorHandler value: anException ]
		on: UnhandledError
		do: [ :second |
			[ self stderr showCr: anException class name , ' (and ' , second exception class name , ' while reporting it)' ]
				on: UnhandledError
				do: [ :third | third return ] ]
]

{ #category : #errors }
SmalltalkImage >> printError: anException [
	self stderr showCr: anException description; nextPutAll: anException stackTrace
]

{ #category : #environment }
SmalltalkImage >> arguments [
	"The strings after the image's name on the command line."
	^ arguments ifNil: [
		Array streamContents: [ :stream |
			| index argument |
			index := 2.
			[ index <= 1000 and: [ (argument := self getSystemAttribute: index) notNil ] ] whileTrue: [
				stream nextPut: argument asByteArray utf8Decoded.
				index := index + 1 ] ] ]
]

{ #category : #environment }
SmalltalkImage >> arguments: strings [
	arguments := strings
]

{ #category : #environment }
SmalltalkImage >> getSystemAttribute: anInteger [
	<primitive: 149>
	^ nil
]

{ #category : #environment }
SmalltalkImage >> platformName [
	^ self getSystemAttribute: 1001
]

{ #category : #environment }
SmalltalkImage >> vmVersion [
	^ self getSystemAttribute: 1004
]

{ #category : #environment }
SmalltalkImage >> version [
	^ 'wasmtalk'
]

{ #category : #environment }
SmalltalkImage >> imageName [
	^ self primitiveImageName asByteArray utf8Decoded
]

{ #category : #environment }
SmalltalkImage >> imageName: aPath [
	self primitiveImageName: aPath utf8Encoded asString
]

{ #category : #environment }
SmalltalkImage >> stdin [
	^ self standardStreams at: 1
]

{ #category : #environment }
SmalltalkImage >> stdout [
	^ self standardStreams at: 2
]

{ #category : #environment }
SmalltalkImage >> stderr [
	^ self standardStreams at: 3
]

{ #category : #environment }
SmalltalkImage >> utcMicroseconds [
	"Since the start of 1901."
	<primitive: 240>
	^ self primitiveFailed
]

{ #category : #'virtual machine' }
SmalltalkImage >> wordSize [
	^ wordSize
]

{ #category : #'virtual machine' }
SmalltalkImage >> specialObjectsArray [
	<primitive: 129>
	^ self primitiveFailed
]

{ #category : #'virtual machine' }
SmalltalkImage >> vmParameterAt: index [
	"nil if this VM has no such parameter."
	<primitive: 254>
	^ nil
]

{ #category : #'virtual machine' }
SmalltalkImage >> vmParameterAt: index put: anObject [
	<primitive: 254 error: code>
	^ self primitiveFailed: code
]

{ #category : #'virtual machine' }
SmalltalkImage >> garbageCollect [
	"Answer the number of free bytes."
	<primitive: 130>
	^ self primitiveFailed
]

{ #category : #'virtual machine' }
SmalltalkImage >> garbageCollectMost [
	<primitive: 131>
	^ self primitiveFailed
]

{ #category : #'virtual machine' }
SmalltalkImage >> growMemoryByAtLeast: byteCount [
	<primitive: 180>
	^ 0
]

{ #category : #'virtual machine' }
SmalltalkImage >> allObjects [
	<primitive: 178>
	^ self primitiveFailed
]

{ #category : #'virtual machine' }
SmalltalkImage >> voidCodeCaches [
	"Make the VM drop all the code that it derived from methods."
	<primitive: 214>
	Object flushCache
]

{ #category : #copying }
SmalltalkImage >> shallowCopy [
	^ self
]

{ #category : #printing }
SmalltalkImage >> printOn: aStream [
	aStream nextPutAll: 'Smalltalk'
]

{ #category : #private }
SmalltalkImage >> startSession [
	session := Object new.
	arguments := unhandledErrorHandler := nil.
	wordSize := (self vmParameterAt: 40) ifNil: [ 8 ]
]

{ #category : #private }
SmalltalkImage >> writeSnapshot [
	| outcome |
	"Nothing else may run in a resumed image until it knows that it is in a new session."
	outcome := [
		| resuming |
		(resuming := self snapshotPrimitive) == true ifTrue: [ self startSession. Alarm startUp ].
		resuming ] valueUnpreemptively.
	^ outcome ifNil: [ FileError signal: 'Cannot write ' , self imageName ]
]

{ #category : #private }
SmalltalkImage >> snapshotPrimitive [
	<primitive: 97>
	^ nil
]

{ #category : #private }
SmalltalkImage >> notify: anObject of: aSelector with: aBoolean [
	(anObject respondsTo: aSelector) ifTrue: [ anObject perform: aSelector with: aBoolean ]
]

{ #category : #private }
SmalltalkImage >> primitiveImageName [
	<primitive: 121>
	^ self primitiveFailed
]

{ #category : #private }
SmalltalkImage >> primitiveImageName: aString [
	<primitive: 121>
	^ self primitiveFailed
]

{ #category : #private }
SmalltalkImage >> standardStreams [
	^ standardStreams ifNil: [ standardStreams := { StandardStream number: 0. StandardStream number: 1. StandardStream number: 2 } ]
]

{ #category : 'environment' }
SmalltalkImage >> os [
	^ OSEnvironment
]

{ #category : 'environment' }
SmalltalkImage >> compiler [
	^ Compiler new
]

{ #category : 'environment' }
SmalltalkImage >> allSendersOf: aSelector [
	"Inlined messages, and those that have bytecodes of their own such as +, are not found."
	^ self allClasses gather: [ :class |
		class methods , class class methods select: [ :method | method hasLiteral: aSelector ] ]
]

{ #category : 'environment' }
SmalltalkImage >> removeClassNamed: aString [
	(self classNamed: aString) ifNotNil: [ :class | class removeFromSystem ]
]
