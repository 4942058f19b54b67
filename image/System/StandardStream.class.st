"
Standard input, output or error. Transcript is standard output. I find my handle again in each
session, and hold no output back.
"
Class {
	#name : #StandardStream,
	#superclass : #FileStream,
	#instVars : [
		'number',
		'session'
	],
	#category : #System
}

{ #category : #'instance creation' }
StandardStream class >> number: anInteger [
	^ self basicNew setNumber: anInteger
]

{ #category : #writing }
StandardStream >> show: anObject [
	self nextPutAll: anObject asString
]

{ #category : #writing }
StandardStream >> showCr: anObject [
	self nextPutAll: anObject asString , (String with: Character lf)
]

{ #category : #writing }
StandardStream >> showln: anObject [
	self showCr: anObject
]

{ #category : #writing }
StandardStream >> crShow: anObject [
	self cr; show: anObject
]

{ #category : #writing }
StandardStream >> display: anObject [
	self nextPutAll: anObject displayString
]

{ #category : #writing }
StandardStream >> print: anObject [
	self nextPutAll: anObject printString
]

{ #category : #writing }
StandardStream >> newLine [
	self lf
]

{ #category : #writing }
StandardStream >> endEntry [
	self flush
]

{ #category : #writing }
StandardStream >> clear [
	"What has been written cannot be taken back."
]

{ #category : #closing }
StandardStream >> close [
	self flush
]

{ #category : #closing }
StandardStream >> closed [
	^ false
]

{ #category : #printing }
StandardStream >> printOn: aStream [
	aStream nextPutAll: 'Smalltalk '; nextPutAll: name
]

{ #category : #private }
StandardStream >> setNumber: anInteger [
	number := anInteger.
	self setName: (#('stdin' 'stdout' 'stderr') at: anInteger + 1) writable: anInteger > 0
]

{ #category : #private }
StandardStream >> handle [
	session == Smalltalk session ifFalse: [
		handle := (self check: FilePlugin standardHandles to: 'open') at: number + 1.
		session := Smalltalk session ].
	^ super handle
]

{ #category : #private }
StandardStream >> fill: count [
	"Input read ahead in an earlier session is not this session's."
	session == Smalltalk session ifFalse: [ next := limit + 1 ].
	^ super fill: count
]

{ #category : #private }
StandardStream >> write: bytes [
	super write: bytes.
	self flush
]

{ #category : #private }
StandardStream >> flush [
	"Some VMs cannot flush a terminal or a pipe, which is no error."
	writable ifTrue: [ FilePlugin flush: self handle ]
]
