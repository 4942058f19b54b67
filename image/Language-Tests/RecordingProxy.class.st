"
I answer every message with itself, and remember it.
"
Class {
	#name : #RecordingProxy,
	#superclass : #ProtoObject,
	#instVars : [
		'messages'
	],
	#category : #'Language-Tests'
}

{ #category : #initialization }
RecordingProxy >> initialize [
	messages := OrderedCollection new
]

{ #category : #accessing }
RecordingProxy >> recordedMessages [
	^ messages
]

{ #category : #'virtual machine' }
RecordingProxy >> doesNotUnderstand: aMessage [
	^ messages add: aMessage
]
