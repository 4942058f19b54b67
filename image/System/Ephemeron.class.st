"
A key and a value in which the value does not keep the key alive. When nothing else refers to the
key, I am sent mourn, and pass that on to my container. From then on I hold the key like any object.
"
Class {
	#name : #Ephemeron,
	#superclass : #Object,
	#type : #ephemeron,
	#instVars : [
		'key',
		'value',
		'container'
	],
	#category : #System
}

{ #category : #'instance creation' }
Ephemeron class >> key: aKey value: aValue [
	^ self new key: aKey; value: aValue; yourself
]

{ #category : #accessing }
Ephemeron >> key [
	^ key
]

{ #category : #accessing }
Ephemeron >> key: anObject [
	key := anObject
]

{ #category : #accessing }
Ephemeron >> value [
	^ value
]

{ #category : #accessing }
Ephemeron >> value: anObject [
	value := anObject
]

{ #category : #accessing }
Ephemeron >> container [
	^ container
]

{ #category : #accessing }
Ephemeron >> container: anObject [
	container := anObject
]

{ #category : #finalization }
Ephemeron >> mourn [
	container ifNil: [ key := value := nil ] ifNotNil: [ container mournEphemeron: self ]
]
